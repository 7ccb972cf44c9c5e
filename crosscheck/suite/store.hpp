// The results below DIR/suite. Each problem has a place there, with its result.json.
#pragma once

#include "crosscheck/suite/result.hpp"

namespace crosscheck::suite {

// For the inputs and the mutants that show holes.
inline constexpr const char* holes_name = "holes";

// The one that this problem folder has had, or else a free one. It is named after the folder.
Path place_for(const Path& dir, const Path& folder);

// It changes with any file of the folder, and with `options`.
std::string fingerprint_of(const Path& folder, const std::string& options);

// Nothing if there is none. Throws UsageError if it is damaged, or of a later release.
std::optional<FolderResult> stored_result(const Path& place);
void store_result(const Path& place, FolderResult result);
// With the inputs and mutants that it names. Built tests, and what the user has put there, stay.
void remove_result(const Path& place, FolderResult result);

// The files of the last build are listed in the place, and stay until the next has some to write.
void add_built_file(const Path& place, const Path& name, const std::string& text);
void remove_built_files(const Path& place);

std::vector<Path> places_in(const Path& dir);
// The problem folder that a place is for.
std::string owner_of(const Path& place);
// Copies a place to below `dir`, and gives its result.
FolderResult merge_place(const Path& from, const Path& dir);

}  // namespace crosscheck::suite
