#include "widgets/pages.h"

#include "widgets/data/data_page.h"
#include "widgets/experiments/experiments_page.h"
#include "widgets/needs/needs_page.h"
#include "widgets/places/places_page.h"
#include "widgets/quotas/quotas_page.h"
#include "widgets/reports/report_page.h"
#include "widgets/stages/stages_page.h"

namespace lifelens::shell {
namespace {

template <typename Type>
Page* makePage(Workbench& workbench)
{
    return new Type(workbench);
}

} // namespace

const std::vector<PageType>& pageTypes()
{
    static const std::vector<PageType> types{
        {"data", Tr::tr("Data"), {}, false, makePage<data::DataPage>, "window.md#data"},
        {"needs", Tr::tr("Needs"), "needs", true, makePage<needs::NeedsPage>, "window.md#needs"},
        {"quotas", Tr::tr("Quotas"), "needs", true, makePage<quotas::QuotasPage>, "quotas.md"},
        {"stages", Tr::tr("Life stages"), "stages", false, makePage<stages::StagesPage>, "stages.md"},
        {"places", Tr::tr("Places"), "places", false, makePage<places::PlacesPage>, "places.md"},
        {"experiments", Tr::tr("Experiments"), {}, false, makePage<experiments::ExperimentsPage>, "experiments.md"},
        {"report", Tr::tr("Report"), {}, false, makePage<reports::ReportPage>, "reports.md"},
    };
    return types;
}

std::vector<PageType> studyPages()
{
    std::vector<PageType> pages = pageTypes();
    std::erase_if(pages, [](const PageType& page) { return page.name != page.study; });
    return pages;
}

} // namespace lifelens::shell
