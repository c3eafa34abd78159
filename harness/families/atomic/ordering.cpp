#include "families/atomic/ordering.h"

#include "base/text.h"

namespace gauntlet::atomic {
namespace {

constexpr std::array<std::string_view, 3> kSpaceNames{"global", "local", "generic"};
constexpr std::array<std::string_view, 5> kOrderNames{"relaxed", "acquire", "release", "acq_rel", "seq_cst"};
constexpr std::array<std::string_view, 5> kScopeNames{"sub_group", "work_group", "device", "all_svm_devices",
                                                      "all_devices"};

std::vector<Form> make_forms() {
  std::vector<Form> all{{"implicit", Order::seq_cst, Scope::device, Form::Spelling::implicit}};
  for (size_t order = 0; order < kOrderNames.size(); ++order) {
    all.push_back({std::string(kOrderNames[order]), static_cast<Order>(order), Scope::device, Form::Spelling::order});
    for (size_t scope = 0; scope < kScopeNames.size(); ++scope) {
      all.push_back({formatted("{}.{}", kOrderNames[order], kScopeNames[scope]), static_cast<Order>(order),
                     static_cast<Scope>(scope)});
    }
  }
  return all;
}

const Form& form_named(std::string_view name) { return *std::ranges::find(forms(), name, &Form::name); }

}  // namespace

std::string_view name_of(Space space) { return kSpaceNames[static_cast<size_t>(space)]; }
std::string text_of(Order order) { return formatted("memory_order_{}", kOrderNames[static_cast<size_t>(order)]); }
std::string text_of(Scope scope) { return formatted("memory_scope_{}", kScopeNames[static_cast<size_t>(scope)]); }

Needs needs_of(Order order, Scope scope) {
  using enum Feature;
  constexpr std::array<Features, 5> kOfOrders{{{}, {order_acq_rel}, {order_acq_rel}, {order_acq_rel}, {order_seq_cst}}};
  constexpr std::array<Features, 5> kOfScopes{
      {{sub_groups}, {}, {scope_device}, {scope_all_devices}, {scope_all_devices}}};
  return {kOfOrders[static_cast<size_t>(order)] | kOfScopes[static_cast<size_t>(scope)],
          scope == Scope::all_devices ? 300 : 200};
}

// Every device has fences that acquire and release.
Needs needs_of_fence(Order order, Scope scope) {
  Needs needs = needs_of(order == Order::seq_cst ? order : Order::relaxed, scope);
  needs.features |= order == Order::seq_cst ? Features{Feature::fence_seq_cst} : Features{};
  needs.features |= scope >= Scope::device ? Features{Feature::fence_scope_device} : Features{};
  return needs;
}

std::string Form::arguments() const {
  return spelling == Spelling::implicit ? ""
         : spelling == Spelling::order  ? ", " + text_of(order)
                                        : formatted(", {}, {}", text_of(order), text_of(scope));
}

std::string Form::comparing_arguments() const {
  Form failing = *this;
  failing.order = order == Order::release ? Order::relaxed : order == Order::acq_rel ? Order::acquire : order;
  return spelling == Spelling::implicit ? "" : formatted(", {}{}", text_of(order), failing.arguments());
}

std::span<const Form> forms() {
  static const std::vector<Form> all = make_forms();
  return all;
}

const Form& narrow_form() {
  static const Form& form = form_named("relaxed.work_group");
  return form;
}

const Form& wide_form() {
  static const Form& form = form_named("relaxed.device");
  return form;
}

// OpenCL 1.2 makes its functions atomic for the whole device, and programs rely on that. Later versions promise only a
// work-group, so what goes wrong between groups is a warning.
const Form& no_form() {
  static const Form form{"", Order::relaxed, Scope::device, Form::Spelling::implicit};
  return form;
}

}  // namespace gauntlet::atomic
