#include "models/kernels/adam.h"
#include "models/kernels/bag_means.h"
#include "models/kernels/batch_norm.h"
#include "models/kernels/causal_convolution.h"
#include "models/kernels/joined_product.h"
#include "models/kernels/lstm.h"
#include "models/shard.h"
#include "tests/support/test.h"

namespace lifelens::models {

/// Holds each kernel to LibTorch's own operations, at sizes that fill no vector register evenly.
class KernelsTest : public QObject {
    Q_OBJECT

    static torch::Tensor learned(torch::IntArrayRef sizes) { return torch::randn(sizes).requires_grad_(); }

    /// The largest difference between two results, or between their slopes by any of the inputs.
    static double gapBetween(const torch::Tensor& own, const torch::Tensor& plain, const Slopes& inputs)
    {
        const torch::Tensor direction = torch::randn_like(plain);
        const Slopes ownSlopes = torch::autograd::grad({own}, inputs, {direction});
        const Slopes plainSlopes = torch::autograd::grad({plain}, inputs, {direction});
        torch::Tensor gap = (own - plain).abs().max();
        for (std::size_t input = 0; input < inputs.size(); ++input)
            gap = gap.maximum((ownSlopes[input] - plainSlopes[input]).abs().max());
        return gap.item<double>();
    }

private Q_SLOTS:
    void init() { at::manual_seed(0); }

    void aJoinedProductIsALinearLayer()
    {
        const Slopes pieces{learned({7, 3}), torch::randn({7, 9}), learned({7, 2})};
        const torch::Tensor weight = learned({5, 14});
        const torch::Tensor exact = torch::linear(torch::cat(pieces, 1).to(torch::kDouble), weight.to(torch::kDouble));
        QVERIFY(gapBetween(joinedProduct(pieces, weight), exact.to(torch::kFloat), {pieces[0], pieces[2], weight}) <
                1e-5);
    }

    void batchNormLearnsAndRemembersAsLibTorchsDoes()
    {
        Shard shard(0, true);
        BatchNorm own(19);
        BatchNorm plain(19);
        const torch::Tensor input = (torch::randn({33, 19}) + 3).requires_grad_();
        own.activated(input, 0);
        plain.activatedByOperations(input, 0);
        for (const auto& buffer : own.named_buffers())
            QVERIFY(buffer.value().allclose(plain.named_buffers()[buffer.key()], 1e-5));
        shard.isFirst = false;
        for (const torch::Tensor& parameter : own.parameters())
            parameter.detach().normal_();
        QVERIFY(gapBetween(own.activated(input, 0), own.activatedByOperations(input, 0),
                           {input, own.parameters()[0], own.parameters()[1]}) < 1e-4);
        own.eval();
        QVERIFY(own.activated(input, 0.5).allclose(own.activatedByOperations(input, 0.5), 1e-5, 1e-5));
    }

    void dropoutDropsItsShareAndTheirSlopes()
    {
        const Shard shard(1, false);
        const BatchNorm norm(100);
        norm.parameters()[1].detach().fill_(10);
        const torch::Tensor input = learned({500, 100});
        const torch::Tensor dropped = norm.activated(input, 0.3);
        const torch::Tensor isKept = (dropped > 0).to(torch::kFloat);
        COMPARE_NEAR(isKept.mean().item<double>(), 0.7, 0.01);
        COMPARE_NEAR((isKept * isKept.roll(1, 0)).mean().item<double>(), 0.49, 0.01);
        COMPARE_NEAR((isKept * (norm.activated(input, 0.3) > 0)).mean().item<double>(), 0.49, 0.01);
        QVERIFY(gapBetween(dropped, norm.forward(input) * isKept / 0.7, {input, norm.parameters()[0]}) < 1e-3);
    }

    void theLstmIsLibTorchs()
    {
        torch::nn::LSTM layers(torch::nn::LSTMOptions(5, 11).num_layers(2));
        const torch::Tensor steps = (torch::randn({9, 6, 5}) * torch::logspace(-1, 3, 6).unsqueeze(1)).requires_grad_();
        QVERIFY((lastState(layers, steps) - lastStateByOperations(layers, steps)).abs().max().item<double>() < 1e-4);
        const torch::Tensor usual = learned({9, 6, 5});
        Slopes inputs = layers->parameters();
        inputs.push_back(usual);
        QVERIFY(gapBetween(lastState(layers, usual), lastStateByOperations(layers, usual), inputs) < 1e-4);
    }

    void theConvolutionIsLibTorchsEvenIfItReachesPastTheStart()
    {
        const Slopes inputs{learned({4, 12, 9}), learned({9, 9, 1, 3}), learned({9})};
        for (const int dilation : {1, 3, 27}) {
            QVERIFY(gapBetween(causalResidual(inputs[0], inputs[1], inputs[2], dilation),
                               causalResidualByOperations(inputs[0], inputs[1], inputs[2], dilation), inputs) < 1e-4);
        }
    }

    void bagsAreMeansWithNoPaddingAndForgetTheirShare()
    {
        const Shard shard(2, true);
        const torch::Tensor table = learned({12, 3});
        const torch::Tensor ids = torch::tensor({{2, 3, 3, 0, 4}, {0, 0, 0, 0, 0}, {4, 1, 2, 5, 2}}, torch::kInt);
        const std::array<Bag, 2> bags{{{1, 3, 6}, {4, 1, 0}}};
        QVERIFY(gapBetween(bagMeans(table, ids, bags, 0), bagMeansByOperations(table, ids, bags, 0), {table}) < 1e-6);

        const torch::Tensor isUnknown = torch::tensor({{0.0F}, {1.0F}, {0.0F}});
        const std::array<Bag, 1> whole{{{0, 50, 0}}};
        for (const auto means : {bagMeans, bagMeansByOperations})
            COMPARE_NEAR(means(isUnknown, torch::full({1000, 50}, 2, torch::kInt), whole, 0.1).mean().item<double>(),
                         0.1, 0.005);
    }

    void adamIsLibTorchsOverTheSumOfTheShards()
    {
        const Slopes start{torch::randn({3, 1001}), torch::randn({5})};
        Adam own({start[0].clone(), start[1].clone()}, 0.3);
        Adam plain({start[0].clone(), start[1].clone()}, 0.3);
        for (int step = 0; step < 5; ++step) {
            const std::array<Slopes, 2> shards{
                {{torch::randn({3, 1001}), torch::zeros(5)}, {torch::randn({3, 1001}), torch::randn({5})}}};
            plain.stepByOperations(shards, 0.01);
            own.step(shards, 0.01);
        }
        for (const int weight : {0, 1})
            QVERIFY(own.weights()[weight].allclose(plain.weights()[weight], 1e-5, 1e-6));
    }
};

LIFELENS_TEST(KernelsTest)

} // namespace lifelens::models

#include "kernels_test.moc"
