// What a result says besides its verdict. Code decides by a note's kind, and words are made last.
#pragma once

#include "crosscheck/engine/note_kinds.hpp"
#include "crosscheck/system/background.hpp"
#include "crosscheck/system/process.hpp"

namespace crosscheck {

struct Note {
  const NoteKind* kind;
  Words facts;

  // A kind alone is a note with no facts.
  Note(const NoteKind& kind, Words facts = {}) : kind(&kind), facts(std::move(facts)) {}
  bool operator==(const Note&) const = default;
  bool is(const NoteKind& other) const { return kind == &other; }
  // Its facts in its kind's wording.
  std::string words() const;
  // The same, but what was left out begins with "Left out".
  std::string sentence() const;
};

using Notes = std::vector<Note>;

// Each is kept once.
void add_notes(Notes& notes, const Notes& more);
Words sentences_of(const Notes& notes);
// Those in two parts. What was left out counts as a warning.
Words remarks_in(Notes notes);
Words warnings_in(Notes notes);

// Notes that several threads gather.
struct NoteLog : Shared<Notes> {
  void add(const NoteKind& kind, const Words& facts = {}) {
    change([&](Notes& notes) { add_once(notes, {kind, facts}); });
  }
};

}  // namespace crosscheck
