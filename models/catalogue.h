#pragma once

#include "core/runs/model.h"

/// Every model of every study; the first of a study is its default. It has a C name so that the command line can load
/// this library, and LibTorch with it, only for the commands that need them.
extern "C" const std::vector<lifelens::runs::ModelType>* lifelensModels();
