// Checks a description and erases its types, once, for the list that CMake writes.
#pragma once

#include <concepts>

#include "crosscheck/problem/description.hpp"
#include "crosscheck/problem/problem.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

template <typename P>
concept Described = std::derived_from<P, Description<typename P::Input, typename P::Outcome>>;

template <Described P>
class Eraser {
 public:
  static Problem problem(std::string name) {
    Problem problem;
    problem.name = std::move(name);
    problem.alias = P::alias;
    problem.max_size = P::max_size;
    problem.time_limit = P::time_limit;
    problem.memory_limit_mb = P::memory_limit_mb;
    problem.work_unit = P::work_unit;
    add_essentials(problem);
    add_extras(problem);
    return problem;
  }

 private:
  using Input = typename P::Input;
  using Outcome = typename P::Outcome;

  static const Input& in(const AnyInput& input) { return std::any_cast<const Input&>(input); }
  static const Outcome& out(const AnyOutcome& got) { return std::any_cast<const Outcome&>(got); }

  static void add_essentials(Problem& problem) {
    problem.read = [](Reader& reader) { return Input(P::read(reader)); };
    problem.write = [](const AnyInput& input) { return P::write(in(input)); };
    problem.generate = [](Choices& choices, int size) { return Input(P::generate(choices, size)); };
    problem.reference = [](const AnyInput& input) -> std::optional<AnyOutcome> {
      std::optional<Outcome> outcome = P::reference(in(input));
      if (!outcome) return std::nullopt;
      return AnyOutcome(*std::move(outcome));
    };
    problem.reference_may_give_up =
        !std::convertible_to<decltype(P::reference(std::declval<const Input&>())), Outcome>;
    problem.answer = [](const AnyOutcome& outcome) { return P::answer(out(outcome)); };
    problem.same_outcome = [](const AnyOutcome& a, const AnyOutcome& b) {
      return out(a) == out(b);
    };
    problem.same_input = [](const AnyInput& a, const AnyInput& b) {
      if constexpr (std::equality_comparable<Input>) {
        return in(a) == in(b);
      } else {
        return P::write(in(a)) == P::write(in(b));
      }
    };
    problem.solvers = all(P::solvers());
  }

  static void add_extras(Problem& problem) {
    problem.describe = [](const AnyOutcome& outcome) { return P::describe(out(outcome)); };
    problem.first_difference = [](const AnyOutcome& expected, const AnyOutcome& got) {
      return P::first_difference(out(expected), out(got));
    };
    problem.plain_solver = P::plain_solver;
    problem.tours = all(P::tours());
    if constexpr (requires(Input input, std::string text) { P::accepts(input, text, text); }) {
      problem.accepts = [](const AnyInput& input, const std::string& expected,
                           const std::string& output) {
        return P::accepts(in(input), expected, output);
      };
    }
    problem.mutants = all(P::mutants());
    if (const auto control = P::control()) problem.control = erased(*control);
    problem.scopes = [](double depth) { return all(P::scopes(depth)); };
    problem.sweeps = P::sweeps;
    problem.laws = all(P::laws());
    problem.worst_cases = all(P::worst_cases());
    if (problem.worst_cases.empty()) {
      problem.worst_cases = {
          {"full-size", [](Choices& c) { return Input(P::generate(c, P::max_size)); }}};
    }
    problem.growth = all(P::growth());
    problem.work = [](const AnyInput& input) { return P::work(in(input)); };
    problem.intensify = [](const AnyInput& input, Choices& choices) {
      return Input(P::intensify(in(input), choices));
    };
    problem.reshape = [](const AnyInput& input, const auto& offer) {
      P::reshape(in(input), offer);
    };
    problem.facts = [](const AnyInput& input, const AnyOutcome& outcome) {
      return P::facts(in(input), out(outcome));
    };
    problem.explain = [](const AnyInput& input) { return P::explain(in(input)); };
  }

  static AnySolver erased(const typename P::Solver& solver) {
    return {{solver.name, [solve = solver.solve](const AnyInput& i) { return solve(in(i)); }},
            [solve = solver.solve](const AnyInput& input) {
              const Outcome outcome = solve(in(input));
              asm volatile("" : : "r"(&outcome) : "memory");
            }};
  }

  static AnyLaw erased(const typename P::Law& law) {
    return {law.name,
            [derive = law.derive](const AnyInput& input, const AnyOutcome& outcome,
                                  Choices& choices) -> std::optional<AnyLaw::Case> {
              auto derived = derive(in(input), out(outcome), choices);
              if (!derived) return std::nullopt;
              return AnyLaw::Case{std::move(derived->input), std::move(derived->outcome)};
            }};
  }

  static AnyScope erased(const typename P::Scope& scope) { return {scope.name, scope.draw}; }

  static AnyWorstCase erased(const typename P::WorstCase& worst) {
    return {worst.name, worst.make, worst.least_work};
  }

  static AnyGrowth erased(const typename P::Growth& growth) {
    return {growth.name, growth.sizes, growth.make};
  }

  static AnyTour erased(const parts::Tour<Input>& tour) {
    return {tour.name, tour.stops, tour.make};
  }

  template <typename Part>
  static auto all(const std::vector<Part>& parts) {
    return mapped(parts, [](const Part& part) { return erased(part); });
  }
};

// A missing piece gives one error, which names it.
template <typename P>
Problem erase_types(std::string name) {
  static_assert(Described<P>, "derive the problem from crosscheck::Description<Input, Outcome>");
  using Input = typename P::Input;
  using Outcome = typename P::Outcome;
  constexpr bool compares = std::equality_comparable<Outcome>;
  constexpr bool reads = requires(Reader& in) { Input(P::read(in)); };
  constexpr bool writes = requires(Input input) { std::string(P::write(input)); };
  constexpr bool generates = requires(Choices& choices) { Input(P::generate(choices, 1)); };
  constexpr bool knows = requires(Input input) { std::optional<Outcome>(P::reference(input)); };
  constexpr bool answers = requires(Outcome got) { std::string(P::answer(got)); };
  constexpr bool solves = requires { std::vector<typename P::Solver>(P::solvers()); };
  static_assert(compares, "the problem's Outcome needs operator==");
  static_assert(reads, "the problem needs: static Input read(Reader&)");
  static_assert(writes, "the problem needs: static std::string write(const Input&)");
  static_assert(generates, "the problem needs: static Input generate(Choices&, int)");
  static_assert(knows, "the problem needs: static Outcome reference(const Input&)");
  static_assert(answers, "the problem needs: static std::string answer(const Outcome&)");
  static_assert(solves, "the problem needs: static std::vector<Solver> solvers()");
  if constexpr (compares && reads && writes && generates && knows && answers && solves)
    return Eraser<P>::problem(std::move(name));
  return {};
}

}  // namespace crosscheck
