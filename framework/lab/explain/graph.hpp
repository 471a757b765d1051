// The routes by which a change may reach the metric, from what the surveys saw. A route's cost is minus the
// logarithm of how much of a difference it passed on, so the cheapest is the likeliest.
#pragma once

#include "lab/explain/survey.hpp"
#include "lab/explain/wiring.hpp"

namespace clashlab::lab {

class Graph {
public:
  /// For links that have been blocked, how much of the effect may pass: from 0, which closes it, to 1.
  using Verdicts = std::map<Link, double>;

  Graph(const Wiring& wiring, const std::vector<Survey>& surveys);

  /// The links that differed and that another slot reads, the likeliest first.
  std::vector<Link> candidates(const Verdicts& verdicts) const;
  /// From the change through `link` to the metric, without what stays inside one slot. Empty if there is no way.
  std::vector<Link> route_through(const Link& link, const Verdicts& verdicts) const;
  /// Where replayed steps show a way to the metric, but each passes a closed link: those links.
  std::vector<Link> stand_ins(const Verdicts& verdicts) const;
  /// Whose step was seen to carry a difference from one to the other; "" if none was.
  std::string slot_between(const Link& from, const Link& to) const;
  std::size_t size() const { return nodes_.size() - 2; }

private:
  static constexpr int change = 0;
  static constexpr int metric = 1;

  struct Vertex {
    Link link;
    Wiring::Ends ends = {};
    double steadiness = 1; ///< of the sign of its difference, from seed to seed
    bool shared = true;
  };
  struct Edge {
    double weight = 0;
    bool seen = false;
    std::string slot = {};
  };
  struct Routes {
    std::vector<double> cost;
    std::vector<int> by_way_of;
  };

  void add_nodes(const Wiring& wiring, const std::vector<Survey>& surveys);
  void add_possible_edges(const Wiring& wiring, const std::vector<Survey>& surveys);
  void add_seen_edges(const std::vector<Survey>& surveys);
  double toll(int node, const Verdicts& verdicts) const;
  /// From the change or, backwards, from the metric. A node's own toll is not in its cost.
  Routes cheapest(int start, const Verdicts& verdicts, bool seen_only = false) const;

  std::vector<Vertex> nodes_;
  std::map<Link, int> places_;
  std::vector<std::vector<Edge>> edges_;
};

} // namespace clashlab::lab
