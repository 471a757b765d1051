#include "lab/explain/graph.hpp"

#include "base/sorting.hpp"
#include "lab/statistics/statistics.hpp"

namespace clashlab::lab {
namespace {

// The weights only order the candidates; no figure that is reported rests on them.
constexpr double weight_unseen = 1e-4;      // the bindings allow it, but no replayed step showed it
constexpr double weight_answer = 0.03;      // the same from news to news, where the answer may take turns to come
constexpr double weight_later_output = 0.3; // of a varied slot, which may owe its difference to others
constexpr double least_steadiness = 0.15;
constexpr double steady_t = 5;
constexpr double weight_untested = 0.5;

/// Drift has no sign of its own; a mechanism pushes the same way on most seeds.
double steadiness_of(const std::vector<double>& trends) {
  const Summary summary{trends};
  if (summary.count < 2) return 0.5;
  const double t = summary.mean == 0 ? 0 : std::abs(summary.mean) / summary.deviation * std::sqrt(summary.count);
  return std::clamp(t / steady_t, least_steadiness, 1.0);
}

bool overlap(const Names& some, const Names& others) {
  return std::any_of(some.begin(), some.end(), [&](const std::string& each) { return contains(others, each); });
}

} // namespace

Graph::Graph(const Wiring& wiring, const std::vector<Survey>& surveys)
    : nodes_{{the_metric}, {the_metric}}, places_{{the_metric, metric}} {
  add_nodes(wiring, surveys);
  edges_.assign(nodes_.size(), std::vector<Edge>(nodes_.size()));
  add_possible_edges(wiring, surveys);
  add_seen_edges(surveys);
  for (std::size_t at = metric + 1; at < nodes_.size(); ++at) {
    const auto& [writers, readers, doc] = nodes_[at].ends;
    const bool passed_on = readers.size() > 1 || (readers.size() == 1 && writers != readers);
    nodes_[at].shared = passed_on || edges_[at][metric].seen || wiring.has_script;
  }
}

void Graph::add_nodes(const Wiring& wiring, const std::vector<Survey>& surveys) {
  std::map<Link, std::vector<double>> trends;
  std::map<Link, std::set<std::string>> senders;
  for (const Survey& survey : surveys)
    for (const auto& [link, seen] : survey.links) {
      trends[link].push_back(seen.trend);
      senders[link].insert(seen.senders.begin(), seen.senders.end());
    }
  trends.erase(the_metric);
  for (const auto& [link, values] : trends) {
    const auto known = wiring.links.find(link);
    Vertex node{link, known != wiring.links.end() ? known->second : Wiring::Ends{}, steadiness_of(values)};
    if (link.is_news) node.ends.writers.assign(senders[link].begin(), senders[link].end());
    places_[link] = static_cast<int>(nodes_.size());
    nodes_.push_back(node);
  }
}

void Graph::add_possible_edges(const Wiring& wiring, const std::vector<Survey>& surveys) {
  for (std::size_t from = metric + 1; from < nodes_.size(); ++from) {
    if (overlap(nodes_[from].ends.writers, wiring.varied)) edges_[change][from] = {weight_later_output, true};
    edges_[from][metric].weight = weight_unseen * weight_unseen;
    for (std::size_t to = metric + 1; to < nodes_.size(); ++to) {
      double& weight = edges_[from][to].weight;
      if (wiring.has_script) weight = weight_unseen * weight_unseen;
      if (overlap(nodes_[from].ends.readers, nodes_[to].ends.writers))
        weight = nodes_[from].link.is_news && nodes_[to].link.is_news ? weight_answer : weight_unseen;
    }
  }
  for (const Survey& survey : surveys)
    for (const auto& [link, seen] : survey.links)
      if (seen.first) edges_[change][places_.at(link)] = {1, true};
}

void Graph::add_seen_edges(const std::vector<Survey>& surveys) {
  std::map<Survey::Influence, double> sums;
  std::map<Link, int> moved;
  for (const Survey& survey : surveys) {
    for (const auto& [influence, weight] : survey.influences) sums[influence] += weight;
    for (const auto& [link, seen] : survey.links) moved[link] += seen.moved;
  }
  for (const auto& [influence, sum] : sums) {
    Edge& edge = edges_[places_.at(influence.from)][places_.at(influence.to)];
    const double weight = std::max(sum / moved[influence.to], 10 * weight_unseen);
    if (weight > edge.weight || !edge.seen) edge = {std::max(weight, edge.weight), true, influence.slot};
  }
}

double Graph::toll(int node, const Verdicts& verdicts) const {
  if (node <= metric) return 0;
  const auto verdict = verdicts.find(nodes_[node].link);
  return -std::log(verdict != verdicts.end() ? verdict->second
                                             : nodes_[node].steadiness * (nodes_[node].shared ? weight_untested : 1));
}

Graph::Routes Graph::cheapest(int start, const Verdicts& verdicts, bool seen_only) const {
  const int count = static_cast<int>(nodes_.size());
  Routes routes{std::vector(count, infinity), std::vector(count, start)};
  std::vector<bool> settled(count);
  routes.cost[start] = 0;
  for (int at = start; at >= 0;) {
    settled[at] = true;
    const double so_far = routes.cost[at] + toll(at, verdicts);
    int next = -1;
    for (int other = 0; other < count; ++other) {
      const Edge& edge = start == change ? edges_[at][other] : edges_[other][at];
      if (settled[other]) continue;
      if (const double cost = so_far - std::log(seen_only && !edge.seen ? 0 : edge.weight); cost < routes.cost[other]) {
        routes.cost[other] = cost;
        routes.by_way_of[other] = at;
      }
      if (routes.cost[other] < (next < 0 ? infinity : routes.cost[next])) next = other;
    }
    at = next;
  }
  return routes;
}

std::vector<Link> Graph::candidates(const Verdicts& verdicts) const {
  const Routes there = cheapest(change, verdicts);
  const Routes onward = cheapest(metric, verdicts);
  const auto ranked = [&](double weight_there, double weight_onward) {
    std::vector<std::pair<double, Link>> all;
    for (int at = metric + 1; at < std::ssize(nodes_); ++at)
      if (nodes_[at].shared && !verdicts.contains(nodes_[at].link))
        all.emplace_back(weight_there * there.cost[at] + 2 * toll(at, verdicts) + weight_onward * onward.cost[at],
                         nodes_[at].link);
    sort_ascending(all);
    return all;
  };
  // The middle of a long route is the least certain, so the search works inward from both ends.
  const auto from_change = ranked(2, 1);
  const auto from_metric = ranked(0.5, 2);
  std::vector<Link> links;
  for (std::size_t at = 0; at < from_change.size(); ++at)
    for (const Link& link : {from_change[at].second, from_metric[at].second})
      if (std::ranges::find(links, link) == links.end()) links.push_back(link);
  return links;
}

std::vector<Link> Graph::route_through(const Link& link, const Verdicts& verdicts) const {
  const int middle = places_.at(link);
  const Routes there = cheapest(change, verdicts);
  const Routes onward = cheapest(metric, verdicts);
  if (there.cost[middle] + onward.cost[middle] == infinity) return {};
  std::vector<Link> route;
  for (int at = middle; at != change; at = there.by_way_of[at])
    if (nodes_[at].shared) route.insert(route.begin(), nodes_[at].link);
  for (int at = onward.by_way_of[middle]; at != metric; at = onward.by_way_of[at])
    if (nodes_[at].shared) route.push_back(nodes_[at].link);
  return route;
}

std::vector<Link> Graph::stand_ins(const Verdicts& verdicts) const {
  if (cheapest(change, verdicts, true).cost[metric] < infinity) return {};
  const Routes there = cheapest(change, verdicts, true);
  const Routes onward = cheapest(metric, {}, true);
  std::vector<Link> closed;
  for (const auto& [link, open] : verdicts)
    if (open == 0 && there.cost[places_.at(link)] + onward.cost[places_.at(link)] < infinity) closed.push_back(link);
  return closed;
}

std::string Graph::slot_between(const Link& from, const Link& to) const {
  return edges_[places_.at(from)][places_.at(to)].slot;
}

} // namespace clashlab::lab
