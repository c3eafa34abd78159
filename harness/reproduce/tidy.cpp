#include "reproduce/tidy.h"

#include <algorithm>

#include "reproduce/dead_code.h"
#include "reproduce/thin_out.h"

namespace gauntlet {
namespace {

// A kernel and its launch, whose arguments go with its parameters.
struct Form {
  KernelText kernel;
  Launch launch;

  // The place of a parameter's buffer, if it has one to itself.
  std::optional<size_t> buffer_of(size_t parameter) const {
    const auto place_of = [](const Argument& argument) {
      const auto* passed = std::get_if<BufferArgument>(&argument);
      return passed == nullptr ? std::nullopt : std::optional(passed->buffer);
    };
    const std::optional<size_t> place = place_of(launch.arguments.at(parameter));
    const bool is_own = place && !std::get<BufferArgument>(launch.arguments[parameter]).sub_buffer &&
                        std::ranges::count(launch.arguments, place, place_of) == 1;
    return is_own ? place : std::nullopt;
  }

  bool is_checked(size_t buffer) const {
    return std::ranges::count(launch.expectations, buffer, &Expectation::buffer) != 0;
  }
};

void remove_guards(Form& form) {
  for (size_t parameter = 0; parameter < form.kernel.parameters.size(); ++parameter) {
    const std::optional<size_t> place = form.buffer_of(parameter);
    if (!place) {
      continue;
    }
    Buffer& buffer = form.launch.buffers[*place];
    if (buffer.fence != Fence::both_ends || form.kernel.parameters[parameter].is_const ||
        buffer.contents.size() <= 2 * kGuardBytes ||
        !remove_guard_step(form.kernel, form.kernel.parameters[parameter].name, buffer.type)) {
      continue;
    }
    buffer.contents = Bytes(buffer.contents.begin() + kGuardBytes, buffer.contents.end() - kGuardBytes);
    buffer.fence = Fence::none;
    for (Expectation& expectation : form.launch.expectations) {
      expectation.offset -= expectation.buffer == *place ? kGuardBytes : 0;
    }
  }
}

void remove_buffer(Launch& launch, size_t place) {
  launch.buffers.erase(launch.buffers.begin() + place);
  for (Expectation& expectation : launch.expectations) {
    expectation.buffer -= expectation.buffer > place ? 1 : 0;
  }
  for (Argument& argument : launch.arguments) {
    if (auto* passed = std::get_if<BufferArgument>(&argument)) {
      passed->buffer -= passed->buffer > place ? 1 : 0;
    }
  }
}

void remove_unused(Form& form) {
  std::vector<Parameter>& parameters = form.kernel.parameters;
  std::set<std::string> unchecked;
  for (size_t parameter = 0; parameter < parameters.size(); ++parameter) {
    if (const std::optional<size_t> place = form.buffer_of(parameter); place && !form.is_checked(*place)) {
      unchecked.insert(parameters[parameter].name);
    }
  }
  remove_dead_code(form.kernel, unchecked);
  for (size_t parameter = parameters.size(); parameter-- > 0;) {
    const std::optional<size_t> place = form.buffer_of(parameter);
    const bool is_buffer = std::holds_alternative<BufferArgument>(form.launch.arguments[parameter]);
    if (!mentions(form.kernel.body, parameters[parameter].name) &&
        (!is_buffer || (place && !form.is_checked(*place)))) {
      parameters.erase(parameters.begin() + parameter);
      form.launch.arguments.erase(form.launch.arguments.begin() + parameter);
      if (place) {
        remove_buffer(form.launch, *place);
      }
    }
  }
}

class Tidier {
 public:
  Tidier(Reproducer reproducer, Probe& probe, const std::function<bool(const Result&)>& is_same)
      : best_(std::move(reproducer)), probe_(probe), is_same_(is_same) {}

  Reproducer run() {
    Form first = form();
    std::ranges::for_each(first.launch.expectations, [](Expectation& expectation) { expectation.member = 0; });
    std::vector<size_t> outputs;
    std::ranges::transform(first.launch.expectations, std::back_inserter(outputs), &Expectation::buffer);
    outputs.erase(std::unique(outputs.begin(), outputs.end()), outputs.end());
    const auto checking = [&](const std::vector<size_t>& kept) {
      Form fewer = first;
      std::erase_if(fewer.launch.expectations,
                    [&](const Expectation& one) { return std::ranges::count(kept, one.buffer) == 0; });
      return fewer;
    };
    // These need no build. The stores to the other outputs may be needed all the same.
    const auto wrong = std::ranges::find_if(outputs, [&](size_t output) { return takes(checking({output})); });
    if (wrong == outputs.end()) {
      return best_;
    }
    const auto keeping = [&](const std::vector<size_t>& kept) {
      Form fewer = checking(kept);
      remove_unused(fewer);
      return takes(fewer);
    };
    if (!keeping({*wrong}) && keeping(outputs)) {
      thin_out(
          outputs, [&](size_t output) { return output == *wrong; }, keeping);
    }
    step([](Form& next) { specialise(next.kernel, next.launch.range); });
    step(remove_guards);
    step(remove_unused);
    step([](Form& next) { remove_aliases(next.kernel); });
    return best_;
  }

 private:
  Form form() const { return {best_.kernel, best_.launch.value()}; }

  void step(void (*edit)(Form&)) {
    Form next = form();
    edit(next);
    takes(next);
  }

  bool takes(const Form& form) {
    Reproducer candidate{best_.source, form.kernel, best_.kernel_start, form.launch};
    candidate.source.text.replace(best_.kernel_start, best_.kernel.text().size(), form.kernel.text());
    const auto drive = [&](Launcher& launcher) { launcher.run(form.launch); };
    const bool still_fails =
        is_same_(probe_.run({candidate.source, {{{form.kernel, drive}, {""}, best_.kernel_start}}}).result);
    if (still_fails) {
      best_ = std::move(candidate);
    }
    return still_fails;
  }

  Reproducer best_;
  Probe& probe_;
  const std::function<bool(const Result&)>& is_same_;
};

}  // namespace

Reproducer tidied(Reproducer reproducer, Probe& probe, const std::function<bool(const Result&)>& is_same) {
  const bool has_launch =
      reproducer.launch && reproducer.launch->arguments.size() == reproducer.kernel.parameters.size();
  return has_launch ? Tidier(std::move(reproducer), probe, is_same).run() : reproducer;
}

}  // namespace gauntlet
