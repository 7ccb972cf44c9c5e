// crosscheck-stress has only `stress`, and no campaigns. It takes half as long to build as the main
// program, so ./run uses it until that one is needed.
#include "cli/command_line/entry.hpp"
#include "cli/stress/own_files.hpp"

namespace crosscheck {
namespace {

RunHunt only_alone(const Submission& /*program*/, const Options& options, const Path& /*dir*/,
                   const HuntOptions& hunting) {
  if (is_in_a_campaign(options, hunting))
    throw UsageError("this program keeps no campaigns. Use `crosscheck`");
  return std::bind_front(hunt_alone, hunting);
}

int quick_stress(const Options& options) { return run_stress(options, only_alone); }

}  // namespace
}  // namespace crosscheck

int main(int argc, char** argv) {
  return crosscheck::run_command_line(argc, argv, {{"stress", crosscheck::quick_stress}});
}
