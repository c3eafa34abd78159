#include "families/program/family.h"

#include "base/text.h"
#include "families/program/simplify.h"

namespace gauntlet::program {
namespace {

constexpr int kMostWritings = 64;
// A program is costlier than its operations say, and so is the search for one that crashes a compiler.
constexpr uint32_t kMostSharedCost = 96 * kExpressionCost;
// A CPU driver may put barriers into loops, and its time can then double with each loop of a kernel.
constexpr uint32_t kMostSharedLoops = 4;

class ProgramFamily : public Family {
 public:
  ProgramFamily(const Vocabulary& vocabulary, Enumeration cases) : vocabulary_(vocabulary), cases_(std::move(cases)) {}

  size_t size() const override { return cases_.size; }
  Outline outline(size_t index) const override { return cases_.outline(index); }
  Case describe(size_t index) const override { return cases_.describe(index); }
  Tree tree(size_t index, uint64_t seed) const { return cases_.write(index, seed).tree; }

  Kernel emit(const KernelRequest& request) const override {
    std::vector<Answered> programs;
    for (const size_t member : request.members) {
      programs.push_back(cases_.write(member, request.seed));
    }
    return kernel_of(std::move(programs), request);
  }

  std::unique_ptr<Family> simplified(size_t index, uint64_t seed, const Result& failure,
                                     const FirstFailing& first_failing) const override {
    const Case one = describe(index);
    const auto oracle = [&](std::span<const Answered> candidates) -> std::optional<Sighting> {
      const std::optional<FailingCase> found =
          first_failing(under_one_name(one, {candidates.begin(), candidates.end()}));
      return found ? std::optional(sighting_of(found->index, found->result)) : std::nullopt;
    };
    return under_one_name(one,
                          program::simplified(vocabulary_, cases_.write(index, seed), sighting_of(0, failure), oracle));
  }

 private:
  static Sighting sighting_of(size_t candidate, const Result& result) {
    return result.mismatch ? Sighting{candidate, std::stoull(result.mismatch->work_item), result.mismatch->lane}
                           : Sighting{candidate};
  }

  std::unique_ptr<Family> under_one_name(const Case& one, std::vector<Answered> programs) const {
    const auto kept = std::make_shared<const std::vector<Answered>>(std::move(programs));
    return family_of(vocabulary_, {kept->size(),
                                   [one](size_t) {
                                     return Outline{one.test, one.level};
                                   },
                                   [one, kept](size_t index) { return completed(one, (*kept)[index].tree); },
                                   [kept](size_t index, uint64_t) { return (*kept)[index]; }});
  }

  const Vocabulary& vocabulary_;
  Enumeration cases_;
};

}  // namespace

std::unique_ptr<Family> family_of(const Vocabulary& vocabulary, Enumeration cases) {
  return std::make_unique<ProgramFamily>(vocabulary, std::move(cases));
}

std::optional<Tree> tree_of(const Catalogue& catalogue, CaseId id, uint64_t seed) {
  const auto [family, index] = catalogue.locate(id);
  const auto* programs = dynamic_cast<const ProgramFamily*>(family);
  return programs != nullptr ? std::optional(programs->tree(index, seed)) : std::nullopt;
}

Case completed(Case one, const Tree& tree) {
  uint32_t work = 0;
  uint32_t lanes = 0;
  for_each_node_in(tree, [&](const Node& node) {
    if (node.kind == Kind::operation || node.is_statement()) {
      ++work;
      lanes += (node.kind == Kind::assign ? node[0] : node).type.number.width;
    }
  });
  one.needs = needs_of(tree);
  one.leniency = may_be_refused(tree) ? Leniency::refusal : Leniency::none;
  one.fusing = {.cost = work * kExpressionCost / 2, .lanes = lanes / work, .alters_program = one.fusing.alters_program};
  if (const size_t size = tree.required_sub_group_size; size != 0) {
    one.rowless.lack = [size](const Capabilities& caps) {
      return std::ranges::count(caps.facts.sub_group_sizes, size) == 0
                 ? std::optional(formatted("needs a sub-group size of {}", size))
                 : std::nullopt;
    };
  }
  return one;
}

void offer_to_share(Case& one, const Tree& tree) {
  one.fusing.can_be_routine = can_share_kernel(tree);
  if (one.leniency == Leniency::none && one.fusing.can_be_routine) {
    one.fusing.key =
        fixed_hash(one.type.is_vector() ? "vector" : "scalar", fixed_hash(one.test.substr(0, one.test.find('_'))));
    const auto loops = static_cast<uint32_t>(count_nodes(tree.body(), [](const Node& node) { return node.is_loop(); }));
    one.fusing.most_kernel_cost =
        loops == 0 ? kMostSharedCost : std::min(kMostSharedCost, kMostSharedLoops * one.fusing.cost / loops);
    one.needs.parameter_bytes = 0;
  } else {
    // A CPU driver unrolls the inner ones of its loops over work-items.
    one.fusing.cost += (tree.range.dimensions - 1) * kKernelOverhead;
  }
}

Answered answered(const Vocabulary& vocabulary, const Case& one, uint64_t seed, const Range& range,
                  const std::function<void(Writer&)>& write) {
  Random random(seed, one.name(), one.type.element);
  for (int writings = 1;; ++writings) {
    Writer writer(vocabulary, random, range);
    write(writer);
    Tree tree = writer.finish();
    try {
      Results results = settle_inputs(
          tree, random, writings > kMostWritings / 4 ? Stubborn::then_try_0_and_1 : Stubborn::redraw_work_item);
      return {std::move(tree), std::move(results)};
    } catch (const Undefined& flaw) {
      if (flaw.operation == nullptr || writings == kMostWritings) {
        throw std::logic_error(formatted("{} is not defined: {}", one.name(), flaw.reason));
      }
    }
  }
}

Enumeration enumeration_of(const Vocabulary& vocabulary, Recipes recipes) {
  const auto all = std::make_shared<const Recipes>(std::move(recipes));
  const auto describe = [all, &vocabulary](size_t index) {
    const Recipe& recipe = (*all)[index];
    thread_local Random any(0, "", Scalar::u32);  // Only literals depend on it.
    Writer writer(vocabulary, any, recipe.range);
    recipe.write(writer);
    const Tree tree = writer.finish();
    Case one = completed(recipe.one, tree);
    offer_to_share(one, tree);
    return one;
  };
  return {all->size(),
          [all](size_t index) {
            return Outline{(*all)[index].one.test, (*all)[index].one.level};
          },
          describe,
          [all, &vocabulary](size_t index, uint64_t seed) {
            const Recipe& recipe = (*all)[index];
            return answered(vocabulary, recipe.one, seed, recipe.range, recipe.write);
          }};
}

}  // namespace gauntlet::program
