// Checks a description and erases its types, once, for the list that CMake writes.
#pragma once

#include <concepts>

#include "crosscheck/problem/description.hpp"
#include "crosscheck/problem/problem.hpp"
#include "crosscheck/text/lists.hpp"

namespace crosscheck {

template <typename P>
concept HasTypes = std::derived_from<P, Description<typename P::Input, typename P::Outcome>>;
template <typename P>
concept HasEquality = std::equality_comparable<typename P::Outcome>;
template <typename P>
concept HasRead = requires(Reader& in) {
  { P::read(in) } -> std::convertible_to<typename P::Input>;
};
template <typename P>
concept HasWrite = requires(const typename P::Input& input) { std::string(P::write(input)); };
template <typename P>
concept HasGenerate = requires(Choices& choices) {
  { P::generate(choices, 1) } -> std::convertible_to<typename P::Input>;
};
template <typename P>
concept HasReference = requires(const typename P::Input& input) {
  std::optional<typename P::Outcome>(P::reference(input));
};
template <typename P>
concept HasAnswer = requires(const typename P::Outcome& got) { std::string(P::answer(got)); };
template <typename P>
concept HasSolvers = requires { std::vector<typename P::Solver>(P::solvers()); };
template <typename P>
concept HasChecker = requires(const typename P::Input& input, const std::string& text) {
  { P::accepts(input, text, text) } -> std::convertible_to<bool>;
};

template <typename P>
concept Described = HasTypes<P> && HasEquality<P> && HasRead<P> && HasWrite<P> && HasGenerate<P> &&
                    HasReference<P> && HasAnswer<P> && HasSolvers<P>;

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
    if constexpr (HasChecker<P>) {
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

template <typename P>
Problem erase_types(std::string name) {
  static_assert(HasTypes<P>, "derive the problem from crosscheck::Description<Input, Outcome>");
  if constexpr (Described<P>) {
    return Eraser<P>::problem(std::move(name));
  } else if constexpr (HasTypes<P>) {
    static_assert(HasEquality<P>, "the problem's Outcome needs operator==");
    static_assert(HasRead<P>, "the problem needs: static Input read(Reader&)");
    static_assert(HasWrite<P>, "the problem needs: static std::string write(const Input&)");
    static_assert(HasGenerate<P>, "the problem needs: static Input generate(Choices&, int)");
    static_assert(HasReference<P>, "the problem needs: static Outcome reference(const Input&)");
    static_assert(HasAnswer<P>, "the problem needs: static std::string answer(const Outcome&)");
    static_assert(HasSolvers<P>, "the problem needs: static std::vector<Solver> solvers()");
  }
  return {};
}

}  // namespace crosscheck
