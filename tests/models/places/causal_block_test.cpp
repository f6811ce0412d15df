#include "models/places/causal_block.h"
#include "tests/support/test.h"

namespace lifelens::models {

class CausalBlockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepMovesLaterOutputsAndNoEarlierOne()
    {
        constexpr std::int64_t steps = 40;
        at::manual_seed(0);
        std::vector<std::shared_ptr<CausalBlock>> blocks;
        for (const int dilation : {1, 3, 9})
            blocks.push_back(std::make_shared<CausalBlock>(16, dilation));
        const auto forward = [&](torch::Tensor sequence) {
            for (const auto& block : blocks)
                sequence = block->forward(sequence);
            return sequence;
        };
        const torch::Tensor input = torch::randn({2, steps, 16});
        for (std::int64_t step = 0; step < steps; ++step) {
            const torch::Tensor changed = input.clone();
            changed[0][step].add_(5);
            const torch::Tensor moved = (forward(changed) - forward(input)).abs().sum(2);
            QCOMPARE(moved[0].slice(0, 0, step).sum().item<float>(), 0.0F);
            QCOMPARE(moved[1].sum().item<float>(), 0.0F);
            // Three blocks reach 26 steps back, with no gaps.
            QVERIFY(moved[0].slice(0, step, step + 27).min().item<float>() > 0);
        }
    }
};

LIFELENS_TEST(CausalBlockTest)

} // namespace lifelens::models

#include "causal_block_test.moc"
