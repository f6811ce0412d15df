// Every planted pattern of the life stages is in this file; docs/stages.md lists them.

#include "core/sample/households.h"

#include "core/month.h"
#include "core/random.h"
#include "core/tables/frame_builder.h"

namespace lifelens::sample {
namespace {

constexpr int monthsOfShopping = 36;

struct Product {
    const char* category;
    const char* leaf;
    const char* attributes;
    const char* english;
    const char* chinese;
    /// The ages of child that it suits, in months.
    int from = 0;
    int to = 0;
};

constexpr std::array<Product, 30> childProducts{{
    {"Maternity", "Maternity wear", "", "Maternity leggings", "孕妇打底裤", -7, 0},
    {"Maternity", "Supplements", "", "Prenatal vitamins", "孕期叶酸片", -9, -1},
    {"Maternity", "Pillows", "", "Pregnancy pillow", "孕妇护腰枕", -6, 0},
    {"Maternity", "Hospital bags", "", "Postpartum care kit", "待产包", -2, 1},
    {"Baby gear", "Cots", "", "Bedside bassinet", "新生儿摇篮", -3, 2},
    {"Baby gear", "Strollers", "", "Folding stroller", "宝宝推车", -2, 14},
    {"Baby gear", "High chairs", "", "Wooden high chair", "宝宝餐椅", 5, 12},
    {"Baby gear", "Potties", "", "Potty training seat", "儿童坐便器", 21, 34},
    {"Baby care", "Diapers", "size:1", "Soft diapers, size 1", "纸尿裤 S码", 0, 4},
    {"Baby care", "Diapers", "size:3", "Soft diapers, size 3", "纸尿裤 M码", 4, 12},
    {"Baby care", "Diapers", "size:4", "Soft diapers, size 4", "纸尿裤 L码", 11, 23},
    {"Baby care", "Diapers", "size:5", "Soft diapers, size 5", "纸尿裤 XL码", 21, 36},
    {"Baby care", "Wipes", "", "Unscented wipes", "手口湿巾", 0, 40},
    {"Baby feeding", "Formula", "stage:1", "Infant formula 0-6 months", "婴儿奶粉 1段", 0, 6},
    {"Baby feeding", "Formula", "stage:2", "Follow-on milk 6-12 months", "奶粉 2段", 6, 12},
    {"Baby feeding", "Formula", "stage:3", "Toddler milk drink", "幼儿奶粉 3段", 12, 36},
    {"Baby feeding", "Bottles", "", "Anti-colic baby bottle", "防胀气奶瓶", -1, 8},
    {"Baby feeding", "Purees", "", "Baby food, stage 2", "宝宝辅食果泥", 6, 14},
    {"Children's wear", "Bodysuits", "height:59", "Bodysuit 0-3 months", "新生儿连体衣", -2, 3},
    {"Children's wear", "Bodysuits", "height:73", "Bodysuit 6-9 months", "连体衣 6-12个月", 5, 10},
    {"Children's wear", "Pyjamas", "height:80", "Pyjamas 12-18 months", "睡衣 1-2岁", 11, 20},
    {"Children's wear", "Pyjamas", "height:90", "Pyjamas 2T", "睡衣 2-3岁", 22, 35},
    {"Children's wear", "Jackets", "height:110", "Rain jacket 4T", "童装外套 3-6岁", 38, 62},
    {"Children's wear", "Jackets", "height:120", "Little kid winter jacket", "童装羽绒服", 56, 84},
    {"Toys", "Teethers", "", "Silicone teether", "牙胶", 3, 10},
    {"Toys", "Walkers", "", "Push baby walker", "学步车", 9, 16},
    {"Toys", "Blocks", "", "Toddler building blocks", "幼儿积木", 15, 44},
    {"Toys", "Bikes", "", "Balance bike", "儿童平衡车", 26, 54},
    {"Toys", "Workbooks", "", "Preschool workbook", "幼儿园练习册", 38, 66},
    {"Toys", "Workbooks", "", "Kindergarten reader", "幼小衔接识字", 58, 84},
}};

/// Some have words that only look like a child's.
constexpr std::array<Product, 10> everydayProducts{{
    {"Pantry", "Coffee", "", "Ground coffee", "挂耳咖啡"},
    {"Pantry", "Rice", "", "Jasmine rice", "五常大米"},
    {"Pantry", "Vegetables", "", "Baby carrots", "水果胡萝卜"},
    {"Home", "Cleaning", "", "Laundry liquid", "洗衣液"},
    {"Home", "Bedding", "colour:grey", "Cotton sheets", "纯棉床单"},
    {"Pets", "Dog care", "", "Dog diapers, size 3", "宠物纸尿裤 M码"},
    {"Gadgets", "Cables", "colour:black", "Charging cable", "数据线"},
    {"Clothing", "Shirts", "colour:white", "Linen shirt", "亚麻衬衫"},
    {"Sports", "Balls", "size:3", "Football, size 3", "3号足球"},
    {"Books", "Novels", "", "Detective novel", "推理小说"},
}};

struct Errand {
    Month month = 0;
    const Product* product = nullptr;
};

/// Three in ten have a child, and a quarter of those have a second.
std::vector<Month> planBirths(Random& random, Month last)
{
    if (!random.chance(0.3))
        return {};
    const Month youngest = last + 6 - random.below(random.chance(0.7) ? 42 : 72);
    if (random.chance(0.25))
        return {youngest, youngest - 18 - random.below(30)};
    return {youngest};
}

/// People buy a little early or late, and now and then for somebody else's child.
const Product* productFor(int age, Random& random)
{
    const int taken =
        random.chance(0.1) ? random.below(60) - 6 : age + static_cast<int>(std::lround(1.5 * random.normal()));
    std::array<double, childProducts.size()> suits{};
    std::ranges::transform(childProducts, suits.begin(),
                           [&](const Product& product) { return taken >= product.from && taken < product.to ? 1 : 0; });
    return std::ranges::max(suits) > 0 ? &childProducts.at(random.pick(suits)) : nullptr;
}

std::vector<Errand> planErrands(std::span<const Month> births, Month last, Random& random)
{
    constexpr int everyOtherYear = 2 * monthsPerYear;
    const int giftMonth = births.empty() && random.chance(0.5) ? random.below(everyOtherYear) : -1;
    std::vector<Errand> errands;
    for (Month month = last + 1 - monthsOfShopping + random.below(6); month <= last; ++month) {
        const bool isBusy = random.chance(0.15);
        for (int count = isBusy ? 1 + random.below(3) : random.chance(0.25) ? 1 : 0; count > 0; --count)
            errands.push_back({month, &everydayProducts.at(random.below(everydayProducts.size()))});
        for (const Month birth : births) {
            const int age = month - birth;
            const int wanted = isBusy ? 2 + random.below(5) : random.chance(0.55) ? 1 : 0;
            for (int count = age >= -9 && age < 84 ? wanted : 0; count > 0; --count)
                errands.push_back({month, productFor(age, random)});
        }
        if (month % everyOtherYear == giftMonth)
            errands.push_back({month, productFor(random.below(12), random)});
    }
    std::erase_if(errands, [](const Errand& errand) { return !errand.product; });
    return errands;
}

} // namespace

std::int64_t householdEventsOf(std::int64_t sampleEvents)
{
    // A small sample has too few households to learn from, and a large one is for timing the needs.
    constexpr std::int64_t smallSample = 20'000;
    return sampleEvents < smallSample ? 0 : std::min<std::int64_t>(sampleEvents / 4, 200'000);
}

Households simulateHouseholds(std::int64_t events, Day end, std::uint64_t seed)
{
    using tables::ValueType;
    static constexpr std::array looks{"search", "click", "favourite", "cart"};
    tables::FrameBuilder rows({{"user_id", ValueType::Id},
                               {"time", ValueType::Time},
                               {"behaviour", ValueType::Label},
                               {"category", ValueType::Label},
                               {"leaf_category", ValueType::Label},
                               {"attributes", ValueType::Text},
                               {"title", ValueType::Text},
                               {"query", ValueType::Text}});
    tables::FrameBuilder declared({{"user_id", ValueType::Id}, {"birth_date", ValueType::Date}});
    std::int64_t left = events;
    Households households;
    const Month last = monthNumber(end - std::chrono::days(1));
    for (std::uint64_t number = 1; left > 0; ++number) {
        Random random(mix(mix(seed, number), monthsOfShopping));
        const std::string id = 'u' + std::to_string(number);
        const bool readsChinese = random.chance(0.5);
        const std::vector<Month> births = planBirths(random, last);
        const auto timeIn = [&](Month month) {
            const Time from = startOf(month);
            const auto length = std::min<Time>(startOf(month + 1), end) - from;
            return from + std::chrono::seconds(random.below(static_cast<int>(length.count())));
        };
        const auto record = [&](const Product& product, std::string_view behaviour, Time time) {
            if (left == 0)
                return;
            --left;
            const char* text = readsChinese ? product.chinese : product.english;
            if (behaviour == "search")
                rows.addRow(id, time, behaviour, product.category, "", "", "", text);
            else
                rows.addRow(id, time, behaviour, product.category, product.leaf, product.attributes, text, "");
        };
        const std::int64_t before = left;
        for (const auto& [month, product] : planErrands(births, last, random)) {
            const bool isBought = random.chance(0.7);
            const Time first = timeIn(month);
            const Time second = timeIn(month);
            if (!isBought || random.chance(0.3))
                record(*product, looks.at(random.below(looks.size())), std::min(first, second));
            if (isBought)
                record(*product, "purchase", std::max(first, second));
        }
        if (left == before)
            continue;

        const bool declares = random.chance(0.7);
        std::vector<Time>& planted = households.planted[id];
        for (const Month birth : births) {
            planted.push_back(startOf(birth));
            if (declares)
                declared.addRow(id, Time(planted.back() + std::chrono::days(random.below(28))));
        }
    }
    households.events = rows.finish();
    households.births = declared.finish();
    return households;
}

} // namespace lifelens::sample
