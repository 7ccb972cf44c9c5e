// Files that a program opens by name. It first runs as at a judge, with none. A file stands for
// stdin or stdout only once the program has shown that it does not use the real one.
//
// The hooks in runtime/ leave a mark in the working folder when a file cannot be opened, and give a
// stand-in if the variable CROSSCHECK_STAND_INS has `r` for reading, or `w` for writing.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "crosscheck/system/files.hpp"

namespace crosscheck {

// Thread-safe. All hosts of one program share it.
class LocalFiles {
 public:
  // What a host is started with.
  struct Setting {
    // Links to the data files.
    std::vector<Path> data = {};
    std::string stand_ins = {};
    // Empty ones, for a generator to write in.
    Words folders = {};

    bool operator==(const Setting&) const = default;
  };

  // What one run did.
  struct Use {
    bool had_input = false;
    bool read_stdin = false;
    bool printed = false;
    std::string_view output = {};
    // All that it added to its workspace, the marks too.
    std::vector<Path> new_files = {};
    std::string_view errors = {};
  };

  enum class Part : std::uint8_t { reads_the_input, writes_the_input, other };

  // `data` are links of our own, which go if they turn out to be read in the place of stdin,
  // or to be written to. `folders` are those that a generator may want to write in.
  LocalFiles(std::vector<Path> data, Part part, Words folders)
      : setting_{std::move(data)}, part_(part), folders_(std::move(folders)) {}

  Setting setting() const;
  // The setting may change, and the run must then be made again.
  void learn_from(const Use& use, const Setting& used);
  // The file that holds the run's output, or an empty path. Of a generator's several inputs, `turn`
  // picks one.
  Path output_among(const Use& use, bool may_be_silent, std::size_t turn);
  bool has_stood_in() const;

 private:
  void make_room_to_write(const Use& use);

  mutable std::mutex mutex_;
  Setting setting_;
  Part part_;
  Words folders_;
  bool has_made_input_ = false;
  bool has_read_stdin_ = false;
  bool has_printed_ = false;
  bool has_taken_output_ = false;
  bool has_taken_stream_ = false;
};

// The files and folders beside a helper that its text names, and that it does not seem to write.
std::vector<Path> data_files_beside(const Path& helper, const std::string& text);
// The folders in this one that the text may name.
Words folders_named_in(const std::string& text, const Path& folder);

}  // namespace crosscheck
