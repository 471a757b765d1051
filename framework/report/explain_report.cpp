#include "report/explain_report.hpp"

#include "report/page.hpp"

namespace clashlab::report {
namespace {

const char* finding_on(const lab::Share& share) {
  return share.carries() ? "carries" : share.opposes() ? "opposes" : share.is_cleared() ? "little" : "undecided";
}

Json share_json(const lab::Telling& telling, const lab::Share& share) {
  const Names remarks = telling.remarks(share);
  return Json::object({{"through", share.block.text()},
                       {"share", share.estimate.value},
                       {"ci_low", share.estimate.low},
                       {"ci_high", share.estimate.high},
                       {"verdict", finding_on(share)},
                       {"seeds", share.estimate.seeds},
                       {"partial", share.is_partial()},
                       {"matched", share.matched()},
                       {"failed", share.failures()},
                       {"blocked_by", remarks[0]},
                       {"notes", Names{remarks.begin() + 1, remarks.end()}},
                       {"command", telling.command_for(share.block)}});
}

std::string links_csv(const lab::Explanation& found) {
  std::string text = "through,share,ci_low,ci_high,verdict,seeds,matched,failed\n";
  for (const lab::Share& share : found.shares)
    text += fmt::format("{},{},{},{},{},{},{},{}\n", csv_text(share.block.text()), csv_number(share.estimate.value),
                        csv_number(share.estimate.low), csv_number(share.estimate.high), finding_on(share),
                        share.estimate.seeds, csv_number(share.matched()), share.failures());
  return text;
}

/// What the page needs of each link that it names, whether or not that was blocked.
Json legend_json(const lab::Telling& telling) {
  Links named;
  for (const lab::Explanation::Path& path : telling.found.paths) named.insert(path.links.begin(), path.links.end());
  for (const lab::Share& share : telling.found.shares) named.insert(share.block.links.begin(), share.block.links.end());
  Json legend = Json::object();
  for (const Link& link : named) {
    const auto ends = telling.found.wiring.links.find(link);
    legend.set(link.text(), Json::object({{"doc", ends != telling.found.wiring.links.end() ? ends->second.doc : ""},
                                          {"command", telling.command_for({{link}})}}));
  }
  return legend;
}

} // namespace

Json explanation_json(const lab::Telling& telling) {
  const lab::Explanation& found = telling.found;
  Json links = Json::array();
  for (const lab::Share& share : found.shares) links.add(share_json(telling, share));
  Json paths = Json::array();
  for (const lab::Explanation::Path& path : found.paths) {
    Json names = Json::array();
    for (const Link& link : path.links) names.add(link.text());
    paths.add(names);
  }
  const Json effect = Json::object({{"difference", found.effect.value},
                                    {"ci_low", found.effect.low},
                                    {"ci_high", found.effect.high},
                                    {"baseline", found.baseline},
                                    {"seeds", found.effect.seeds},
                                    {"verdict", !found.decided           ? "undecided"
                                                : found.effect.value > 0 ? "higher"
                                                                         : "lower"}});
  return Json::object({{"metric", telling.metric},
                       {"runs", found.runs},
                       {"failed", found.failed_pairs},
                       {"summary", telling.sentences()},
                       {"effect", effect},
                       {"links", links},
                       {"together", found.together ? share_json(telling, *found.together) : Json{}},
                       {"paths", paths}});
}

void write_explanation(const OutputFolder& folder, const lab::Telling& telling, const std::string& title,
                       const Names& notes) {
  write_file(folder.draft("explanation.json"), explanation_json(telling).pretty());
  write_file(folder.draft("links.csv"), links_csv(telling.found));
  Json carriers = Json::array();
  for (const lab::Explanation::Path& path : telling.found.paths) carriers.add(path.slots);
  write_page(folder.draft("report.html"), "explain", title,
             explanation_json(telling)
                 .set("change", telling.change)
                 .set("notes", notes)
                 .set("legend", legend_json(telling))
                 .set("slots", carriers));
}

} // namespace clashlab::report
