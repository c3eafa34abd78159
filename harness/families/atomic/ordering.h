#pragma once

#include <span>
#include <string>

#include "model/caps.h"

// Address spaces, memory orders and scopes: how each is written, and what it asks of a device.
namespace gauntlet::atomic {

// Through a generic pointer, odd groups work in local memory and even ones in global memory.
enum class Space : uint8_t { global, local, generic };
inline constexpr std::array kSpaces{Space::global, Space::local, Space::generic};
std::string_view name_of(Space space);

enum class Order : uint8_t { relaxed, acquire, release, acq_rel, seq_cst };
enum class Scope : uint8_t { sub_group, work_group, device, all_svm_devices, all_devices };

// As arguments, such as "memory_order_relaxed".
std::string text_of(Order order);
std::string text_of(Scope scope);

Needs needs_of(Order order, Scope scope);
Needs needs_of_fence(Order order, Scope scope);

// One way to call a C11 function.
struct Form {
  enum class Spelling : uint8_t { order_and_scope, order, implicit };

  std::string name;
  Order order = Order::relaxed;
  Scope scope = Scope::work_group;
  Spelling spelling = Spelling::order_and_scope;

  // What follows a function's name, and its other arguments.
  std::string suffix() const { return spelling == Spelling::implicit ? "" : "_explicit"; }
  std::string arguments() const;
  // With the strongest order that a failed comparison may have.
  std::string comparing_arguments() const;
};

std::span<const Form> forms();
// What every device with these functions has: relaxed, in a work-group.
const Form& narrow_form();
// Relaxed, on the device.
const Form& wide_form();
// Of a function that takes no order. It has no name.
const Form& no_form();

}  // namespace gauntlet::atomic
