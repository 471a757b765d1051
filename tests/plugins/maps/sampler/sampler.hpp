// The figures of civ1-map-statistics.csv, for many maps.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "civ1/map/chart.hpp"

/// For each metric, its value on the maps of seeds 1, 110, 219 and so on.
std::map<std::string, std::vector<double>> sample_civ1_maps(civ1::Settings settings, int maps);
