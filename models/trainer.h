#pragma once

#include "models/standardised_network.h"

namespace lifelens::models {

std::vector<runs::Setting> trainerSettings();

/// The mean of −(1 − q)^γ · log q, where q is the softmax of the true class.
torch::Tensor focalLoss(const torch::Tensor& logits, const torch::Tensor& labels, double gamma);

/// Leaves the network with the weights of its best epoch on the validation rows, or of its last if there are none.
runs::FitReport train(StandardisedNetwork& network, const runs::TrainingData& data, const runs::Settings& settings,
                      std::uint64_t seed, const Progress& progress);

} // namespace lifelens::models
