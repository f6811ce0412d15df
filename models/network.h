#pragma once

#include "core/runs/model.h"

#include <torch/nn/modules.h>

namespace lifelens::models {

struct Batch {
    torch::Tensor raw;     ///< [rows, numbers], as the study made them.
    torch::Tensor numbers; ///< The same, standardised, with 0 for what is not known.
    torch::Tensor ids;     ///< [rows, ids]
};

struct Logits {
    torch::Tensor main;      ///< [rows, classes]
    torch::Tensor side;      ///< [rows, side classes]; undefined with no second task.
    torch::Tensor attention; ///< [rows, steps]; undefined with no attention.
};

/// A network has a constructor and a forward pass. The trainer does everything else.
class Network : public torch::nn::Module {
public:
    virtual Logits forward(const Batch& batch) = 0;
};

using MakeNetwork = std::function<std::shared_ptr<Network>(const runs::Schema&, const runs::Settings&)>;

/// A model type that the trainer fits. It gets the trainer's settings after its own.
runs::ModelType networkType(const QString& study, const QString& name, const QString& help,
                            std::vector<runs::Setting> settings, const MakeNetwork& make);

} // namespace lifelens::models
