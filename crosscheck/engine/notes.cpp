#include "crosscheck/engine/notes.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace crosscheck {

std::string Note::words() const {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& fact : facts) arguments.push_back(fact);
  return fmt::vformat(kind->wording, arguments);
}

std::string Note::sentence() const {
  std::string text = words();
  if (kind->level != NoteKind::left_out) return text;
  // A quoted input gets no full stop.
  return "Left out: " + text +
         (text.ends_with('.') || text.find('\n') != std::string::npos ? "" : ".");
}

void add_notes(Notes& notes, const Notes& more) {
  for (const Note& note : more) add_once(notes, note);
}

Words sentences_of(const Notes& notes) { return mapped(notes, &Note::sentence); }

Words remarks_in(Notes notes) {
  std::erase_if(notes, [](const Note& note) { return note.kind->level != NoteKind::remark; });
  return sentences_of(notes);
}

Words warnings_in(Notes notes) {
  std::erase_if(notes, [](const Note& note) { return note.kind->level == NoteKind::remark; });
  return sentences_of(notes);
}

}  // namespace crosscheck
