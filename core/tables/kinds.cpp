#include "core/tables/kinds.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>

namespace lifelens::tables {
namespace {

// Not Time, which is also the name of a type.
using ValueType::Id, ValueType::Label, ValueType::Text, ValueType::Date, ValueType::Month, ValueType::Number;

/// Names are separated by spaces; a leading `?` makes one weak.
Role declare(const char* name, ValueType type, const QString& help, const QString& names = {})
{
    Role role{name, type, help};
    for (const QString& alias : names.split(u' ', Qt::SkipEmptyParts)) {
        if (alias.startsWith(u'?'))
            role.weakAliases += alias.mid(1);
        else
            role.aliases += alias;
    }
    return role;
}

Role within(double min, double max, Role role)
{
    role.min = min;
    role.max = max;
    return role;
}

Role measure(const char* name, const QString& help, const QString& names = {})
{
    return within(0, std::numeric_limits<double>::infinity(), declare(name, Number, help, names));
}

Role count(const char* name, const QString& help, const QString& names)
{
    Role role = measure(name, help, names);
    role.isWhole = true;
    return role;
}

Role orMarkedMissing(Role role)
{
    role.marksMeanMissing = true;
    return role;
}

Role alsoNamed(Role role, const QString& weakNames)
{
    role.weakAliases += weakNames.split(u' ');
    return role;
}

Role knowing(Role role, std::initializer_list<std::pair<const char*, QString>> words)
{
    for (const auto& [value, synonyms] : words)
        role.words.push_back({value, synonyms.split(u' ')});
    return role;
}

Role oneOf(Role role, std::initializer_list<std::pair<const char*, QString>> words)
{
    role.takesOtherWords = false;
    return orMarkedMissing(knowing(std::move(role), words));
}

Role yesOrNo(Role role)
{
    return oneOf(std::move(role), {{"yes", "y true t 1 是 班"}, {"no", "n false f 0 否 休"}});
}

Role orEmpty(Role role)
{
    role.mayBeEmpty = true;
    return role;
}

Role orElse(const char* fallback, Role role)
{
    role.fallback = fallback;
    return role;
}

Role inPerCent(Role role)
{
    role.isPercentage = true;
    return role;
}

Role anyName(Role role)
{
    role.takesAnyName = true;
    return role;
}

Role markRestatable(Role role)
{
    role.isRestatable = true;
    return role;
}

/// The roles that several kinds have.
struct Shared {
    Role user = declare(
        "user_id", Id, Tr::tr("The user or household"),
        "user uid customer_id buyer_id member_id household_id 用户 用户id 用户编号 会员id 客户id "
        "?customer ?client_id ?会员编号 ?客户编号 ?买家id ?买家会员名 ?会员名 ?买家昵称 ?customer_no ?account_id");
    Role time =
        declare("time", ValueType::Time, Tr::tr("When, in local time"),
                "local_time timestamp datetime event_time order_time created_at utc_time 时间 下单时间 订单时间 "
                "日期时间 时间戳 date order_date 日期 下单日期 ?day ?ts ?dt ?event_date ?purchase_date ?purchase_time "
                "?ordered_at ?create_time ?order_timestamp ?utc_timestamp ?transaction_date ?订单日期 ?创建时间 "
                "?支付时间 ?购买时间 ?行为时间 ?订单创建时间 ?交易时间 ?交易日期 ?invoice_date "
                "?order_purchase_timestamp ?transaction_time");
    Role category = declare("category", Label, Tr::tr("The first-level category"),
                            "category_name venue_category cat cat1 类目 品类 类别 分类 一级类目 一级品类 "
                            "product_category item_category 商品类目 商品类别 商品分类 ?category_id ?类目id "
                            "?product_category_name ?categories.primary ?类目名称");
    Role leaf = declare("leaf_category", Label, Tr::tr("The finest category"),
                        "subcategory leaf 叶子类目 二级类目 二级品类 子类目 ?cat_id");
    Role need =
        orMarkedMissing(declare("need", Label, Tr::tr("The living need"), "living_need 需求 生活需求 需求类型"));
    Role way = oneOf(declare("way", Label, Tr::tr("How the need is met"), "fulfilment fulfillment 方式 履约方式"),
                     {{"delivery", "delivered by_delivery via_delivery online 外卖 配送 到家"},
                      {"in-store", "store offline dine_in 到店 堂食"}});
    Role item = declare("item_id", Id, Tr::tr("The item or offer"),
                        "product_id sku sku_id auction_id 商品id 商品编号 ?item ?product ?stock_code ?宝贝id");
    Role title = declare("title", Text, Tr::tr("The item's title"),
                         "item_name product_name 标题 商品名称 商品标题 ?宝贝标题 ?product_title ?item_title");
    Role attributes = declare("attributes", Text, Tr::tr("The item's attributes"), "property properties 属性 商品属性");
    Role latitude = within(-90, 90, declare("latitude", Number, Tr::tr("The venue's latitude"), "lat 纬度 ?y"));
    Role longitude =
        within(-180, 180, declare("longitude", Number, Tr::tr("The venue's longitude"), "lon lng long 经度 ?x"));
    Role area =
        declare("area", Label, Tr::tr("The district or zone"), "area_id aoi aoi_id 区域 商圈 ?district ?zone ?region");
    Role city = declare("city", Label, Tr::tr("The city"), "city_name 城市 ?city_id");
    Role amount = declare("amount", Number, Tr::tr("The value of the order"),
                          "order_amount gmv 金额 订单金额 实付金额 ?price ?total");
    Role place = declare("place_id", Id, Tr::tr("The place"),
                         "poi_id venue_id store_id shop_id 门店id 商户id 商家id 地点id 门店编号 merchant_id "
                         "?business_id ?place ?poi ?id ?店铺id");
    Role fromMonth = declare("from_month", Number, Tr::tr("The first month of age"), "起始月龄 开始月龄 ?from");
    Role toMonth = declare("to_month", Number, Tr::tr("The month of age at which it ends"), "结束月龄 ?to");
};

Kind events(const Shared& shared)
{
    const Role behaviour =
        knowing(declare("behaviour", Label, Tr::tr("What the user did; a purchase if absent"),
                        "behavior behavior_type behaviour_type event_type action 行为 行为类型 ?event"),
                {{"search", "searched 搜索"},
                 {"view", "viewed pv browse impression 浏览 曝光"},
                 {"click", "clicked 点击"},
                 {"favourite", "favorite fav collect 收藏"},
                 {"cart", "add_to_cart 加购 加入购物车"},
                 {"purchase", "purchased buy bought order ordered 购买 下单 已下单"},
                 {"payment", "pay paid 支付 已支付 付款 已付款"},
                 {"refund", "refunded 退款 已退款"},
                 {"other", "其他"}});
    const Role travel =
        oneOf(declare("travel_state", Label, Tr::tr("Whether the user is away from home"), "出行状态 旅行状态"),
              {{"at home", "home 常住 本地"},
               {"about to travel", "即将出行"},
               {"travelling", "traveling travel 出行中 异地"}});
    return {
        "events",
        Tr::tr("Orders and other behaviour, one row each"),
        {shared.user, shared.time,
         // A search is an event too, though it is of no category, item or venue.
         orEmpty(shared.category), orEmpty(shared.leaf), orEmpty(shared.need), shared.way,
         markRestatable(shared.amount), orElse("purchase", behaviour),
         markRestatable(declare("status", Label,
                                Tr::tr("The state of the order; refunded and cancelled ones are not purchases"),
                                "order_status transaction_status financial_status 订单状态 交易状态 ?状态")),
         orEmpty(shared.item), orEmpty(shared.title),
         orEmpty(declare("query", Text, Tr::tr("The words searched for"), "search_query 搜索词 ?keyword")),
         shared.attributes,
         anyName(orEmpty(declare("venue_id", Id, Tr::tr("The shop or venue"),
                                 "place_id poi_id store_id shop_id merchant_id 门店id 商户id 商家id 门店编号 "
                                 "?business_id ?venue ?店铺id"))),
         shared.latitude, shared.longitude, shared.area, shared.city,
         declare("user_poi", Id, Tr::tr("The place where the user was"), "user_poi_id 用户poi 用户位置"),
         within(-90, 90, declare("user_latitude", Number, Tr::tr("The user's latitude"), "user_lat 用户纬度")),
         within(-180, 180,
                declare("user_longitude", Number, Tr::tr("The user's longitude"), "user_lon user_lng 用户经度")),
         declare(
             "user_area", Label, Tr::tr("The district or zone where the user was"),
             "user_area_id user_aoi user_district user_zone customer_area 用户区域 用户商圈 用户所在区域 用户所在商圈"),
         travel},
        {{"user_id"}, {"time"}, {"category", "leaf_category", "need", "item_id", "venue_id", "title", "query"}},
        {"user_id", "time", "behaviour", "item_id", "venue_id"},
        false,
        OtherColumns::Dropped,
        true};
}

std::vector<Kind> needsKinds(const Shared& shared)
{
    return {
        events(shared),
        {"items",
         Tr::tr("What each item is"),
         {alsoNamed(shared.item, "id"), shared.category, shared.leaf, alsoNamed(shared.title, "name"),
          shared.attributes},
         {{"item_id"}},
         {"item_id"},
         true},
        {"taxonomy",
         Tr::tr("The need that each category meets"),
         {shared.category, orEmpty(shared.need), shared.way},
         {{"category"}, {"need"}},
         {"category"},
         true},
        {"users",
         Tr::tr("Profiles: every other column is an attribute"),
         {alsoNamed(shared.user, "id"),
          declare("home_city", Label, Tr::tr("Where the user lives"), "resident_city 常住城市 常驻城市 ?city ?城市")},
         {{"user_id"}},
         {"user_id"},
         true,
         OtherColumns::Attributes},
        {"weather",
         Tr::tr("The weather by hour or by day"),
         {shared.time, shared.city,
          within(-150, 400,
                 declare("temperature", Number, Tr::tr("The temperature, in any one unit"), "temp 温度 气温")),
          inPerCent(within(0, 110, declare("humidity", Number, Tr::tr("The relative humidity"), "湿度 相对湿度"))),
          measure("wind", Tr::tr("The wind's speed"), "wind_speed 风速 风力"),
          measure("precipitation", Tr::tr("Rain or snow"), "precip rain rainfall 降水 降水量 降雨量"),
          declare("weather_type", Label, Tr::tr("Such as clear or rain"),
                  "weather condition conditions 天气 天气类型")},
         {{"time"}},
         {"time", "city"}},
        {"holidays",
         Tr::tr("Public holidays and make-up workdays"),
         {declare("date", Date, Tr::tr("The day"), "holiday_date 日期 ?day"),
          declare("name", Text, Tr::tr("The holiday's name"), "holiday_name 名称 节日 节假日 ?holiday"),
          yesOrNo(
              declare("working", Label, Tr::tr("Yes for a make-up workday"), "workday is_workday 调休 补班 是否上班"))},
         {{"date"}},
         {"date"}},
    };
}

std::vector<Kind> quotaKinds(const Shared& shared)
{
    return {
        {"supply",
         Tr::tr("How many venues or offers serve each need"),
         {shared.need, shared.category, shared.area,
          count("count", Tr::tr("How many"), "supply venues 数量 供给 供给量")},
         {{"need", "category"}, {"count"}},
         {"need", "category", "area"}},
        {"quotas",
         Tr::tr("The quotas that were really served"),
         {shared.need, within(0, 100, declare("share", Number, Tr::tr("The need's share"), "quota 占比 配额 份额")),
          declare("period", Label, Tr::tr("Hours of the day, such as 5-8"), "时段"),
          within(0, 23, declare("hour", Number, Tr::tr("The hour of the day"), "小时")), shared.area,
          declare("date", Date, Tr::tr("The day"), "日期 ?day"),
          anyName(declare("version", Label, Tr::tr("Which set of quotas"), "版本"))},
         {{"need"}, {"share"}},
         {"need", "period", "hour", "area", "date", "version"}},
        {"candidates",
         Tr::tr("Pre-ranked items for each user"),
         {shared.user, shared.time, shared.item, shared.need, shared.category,
          declare("score", Number, Tr::tr("Higher is better"), "分数 得分")},
         {{"user_id"}, {"item_id"}, {"need", "category"}, {"score"}},
         {"user_id", "time", "item_id"}},
        {"ab-test",
         Tr::tr("An experiment's results for each user"),
         {shared.user, declare("bucket", Label, Tr::tr("The user's group"), "variant arm 分桶 实验组 分组 ?group"),
          shared.need, count("impressions", Tr::tr("Times shown"), "曝光 曝光数 曝光量 ?views"),
          count("clicks", Tr::tr("Times clicked"), "点击 点击数 点击量"),
          count("orders", Tr::tr("Orders placed"), "订单 订单数 订单量"), shared.amount,
          count("dislikes", Tr::tr("Times marked as unwanted"), "负反馈 不喜欢"),
          yesOrNo(declare("first_order", Label, Tr::tr("Yes for a first-time buyer"), "首单 新客"))},
         {{"user_id"}, {"bucket"}, {"impressions"}, {"clicks"}, {"orders"}},
         {"user_id", "bucket", "need"}},
    };
}

std::vector<Kind> stageKinds(const Shared& shared)
{
    return {
        {"births",
         Tr::tr("One row per child"),
         {shared.user,
          declare("birth_date", Date, Tr::tr("The child's birthday"), "birthday date_of_birth dob 生日 出生日期"),
          declare("born_from", Date, Tr::tr("The earliest that it can be"), "最早出生日期"),
          declare("born_to", Date, Tr::tr("The latest that it can be"), "最晚出生日期")},
         {{"user_id"}, {"birth_date", "born_from"}, {"birth_date", "born_to"}},
         {"user_id"},
         false,
         OtherColumns::Dropped,
         true},
        {"stages",
         Tr::tr("Life stages, in months from birth"),
         {declare("stage", Label, Tr::tr("The stage's name"), "life_stage 阶段 ?name"), shared.fromMonth,
          shared.toMonth},
         {{"stage"}, {"from_month"}, {"to_month"}},
         {"stage"}},
        {"keywords",
         Tr::tr("Words that tell a child's age"),
         {anyName(declare("keyword", Label, Tr::tr("The word or phrase"), "关键词 ?word")), shared.fromMonth,
          shared.toMonth,
          yesOrNo(declare("excludes", Label, Tr::tr("Yes if it shows that a text is not about a child"), "排除"))},
         {{"keyword"}},
         {"keyword"}},
        {"child-categories",
         Tr::tr("Corrections to the categories that show a child"),
         {shared.category, yesOrNo(declare("is_child", Label, Tr::tr("Whether it shows a child"), "是否母婴 ?child"))},
         {{"category"}, {"is_child"}},
         {"category"},
         true},
    };
}

std::vector<Kind> placeKinds(const Shared& shared)
{
    return {
        {"places",
         Tr::tr("Places on the map: every other column is an attribute"),
         {shared.place,
          declare("name", Text, Tr::tr("The place's name"),
                  "place_name poi_name store_name 名称 门店名称 ?names.primary"),
          shared.category, shared.latitude, shared.longitude,
          declare("created_on", Date, Tr::tr("When it was added"),
                  "created created_at opened_on 创建日期 创建时间 ?date_created ?date_opened ?open_date"),
          declare("verified_on", Date, Tr::tr("When a person last found it open"), "verified verified_at 核实日期"),
          orEmpty(declare("closed_on", Date, Tr::tr("When it closed"),
                          "closed_at 关闭日期 停业日期 ?date_closed ?closed_date ?close_date ?closure_date ?闭店日期")),
          measure("popularity", Tr::tr("How much it matters"), "热度")},
         {{"place_id"}},
         {"place_id"},
         true,
         OtherColumns::Attributes},
        {"activity",
         Tr::tr("Signs of life by place and month: every other number column is a source"),
         {shared.place, declare("month", Month, Tr::tr("The month, or any date in it"), "月份 ?date ?time ?日期"),
          anyName(declare("source", Label, Tr::tr("Where the sign comes from"), "来源")),
          declare("value", Number, Tr::tr("How much"), "数值")},
         {{"place_id"}, {"month"}},
         {"place_id", "month", "source"},
         false,
         OtherColumns::Measures},
        {"checks",
         Tr::tr("What people found when they checked a place"),
         {shared.place,
          declare("checked_on", Date, Tr::tr("The day of the check"), "checked_at check_date 核查日期 ?date ?日期"),
          oneOf(declare("status", Label, Tr::tr("What was found"), "状态 营业状态"),
                {{"open", "active operational operating 营业 营业中 正常 在营"},
                 {"closed", "expired inactive closed_permanently permanently_closed 关闭 停业 已关闭 过期 注销"}})},
         {{"place_id"}, {"checked_on"}, {"status"}},
         {"place_id", "checked_on"}},
    };
}

} // namespace

const Role* Kind::role(std::string_view roleName) const
{
    const auto found = std::ranges::find(roles, roleName, &Role::name);
    return found == roles.end() ? nullptr : &*found;
}

bool Kind::requiresValue(const Role& role) const
{
    return !role.mayBeEmpty && std::ranges::find(required, std::vector{role.name}) != required.end();
}

const std::vector<Kind>& allKinds()
{
    static const std::vector<Kind> kinds = [] {
        const Shared shared;
        std::vector<Kind> all;
        for (const auto& group : {needsKinds, quotaKinds, stageKinds, placeKinds})
            std::ranges::move(group(shared), std::back_inserter(all));
        return all;
    }();
    return kinds;
}

const Kind& kindNamed(std::string_view name)
{
    QStringList names;
    for (const Kind& kind : allKinds()) {
        if (kind.name == name)
            return kind;
        names += toQString(kind.name);
    }
    refuse(Tr::tr("%1 is not a kind of table; the kinds are %2.").arg(inQuotes(toQString(name)), names.join(", ")));
}

} // namespace lifelens::tables
