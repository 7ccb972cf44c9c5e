// N numbers, then Q queries `first last`, counted from 1. For each, print the least in that range.
#pragma once

#include <vector>

struct Query {
  int first;
  int last;
};

struct Queries {
  std::vector<int> values;
  std::vector<Query> queries;
};

std::vector<int> by_scanning(const Queries& input);
std::vector<int> by_sparse_table(const Queries& input);
