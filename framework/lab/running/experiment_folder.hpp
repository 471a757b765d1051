// An experiment's store, in the folder that it has claimed.
#pragma once

#include "base/output_folder.hpp"
#include "lab/running/store.hpp"

namespace clashlab::lab {

/// Every run is kept as it comes, and the same experiment goes on from there. Where the folder holds
/// a result already, the runs gather beside it until `commit`.
class ExperimentFolder {
public:
  /// With no path, nothing is kept. Another experiment's result is bad input unless `overwrite`,
  /// which still spares the paths in `inputs`.
  ExperimentFolder(const fs::path& path, Plan& plan, bool overwrite, const Names& inputs = {});

  Store& store() { return *store_; }
  /// Null if nothing is kept.
  OutputFolder* output() { return output_.get(); }
  /// Adds the tables to what has been drafted, and puts it all in place. The store is then closed.
  void commit(const Plan& plan);

private:
  fs::path choose_store(const Plan& plan, bool overwrite, const Names& inputs);

  std::unique_ptr<OutputFolder> output_;
  std::optional<Store> store_;
};

} // namespace clashlab::lab
