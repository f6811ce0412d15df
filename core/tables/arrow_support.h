#pragma once

#include "core/error.h"
#include "core/tables/frame.h"

#include <arrow/result.h>
#include <arrow/type_fwd.h>

namespace lifelens::tables {

/// Whose fault it is when Arrow cannot read or write a file.
struct Blame {
    Error::Cause cause = Error::Cause::System;
    /// A sentence with %1 for Arrow's own words.
    QString sentence = "%1";
};

Blame blameInput(const QString& path);

void check(const arrow::Status& status, const Blame& blame = {});

template <typename Value>
Value valueOf(arrow::Result<Value> result, const Blame& blame = {})
{
    check(result.status(), blame);
    return std::move(result).ValueUnsafe();
}

std::shared_ptr<arrow::DataType> arrowType(ValueType type);
/// The array may point into the column, which must outlive it.
std::shared_ptr<arrow::Array> toArrow(const Column& column);

Texts textsFromArrow(const arrow::Array& dictionaryArray);
/// From timestamps of any unit, or dates.
Times timesFromArrow(const arrow::Array& array);
Numbers numbersFromArrow(const arrow::Array& doubleArray);

} // namespace lifelens::tables
