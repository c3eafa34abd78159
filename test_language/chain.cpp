// One operation feeding another. chain_min/int/neg.b.max.a is min(max(x, -y), z): a name follows the value from the
// first operation, through the operand that it becomes of each later one. The type is that of the first.
#include "base/text.h"
#include "families/expr/source.h"
#include "kit/numbers.h"
#include "test_language/rows.h"

namespace gauntlet::language {
namespace {

constexpr Rule kChainRule{"operators", "Each operation gives its own exact result, whichever one feeds it."};

// GPUs pack narrow vectors into one register.
constexpr auto kChainTypes = std::to_array<Type>({{Scalar::i32},
                                                  {Scalar::u32},
                                                  {Scalar::i64},
                                                  {Scalar::u64},
                                                  {Scalar::i8},
                                                  {Scalar::u8},
                                                  {Scalar::i16},
                                                  {Scalar::u16},
                                                  {Scalar::i8, 4},
                                                  {Scalar::u8, 4},
                                                  {Scalar::i16, 2},
                                                  {Scalar::u16, 2},
                                                  {Scalar::i8, 2},
                                                  {Scalar::u8, 3},
                                                  {Scalar::i16, 4},
                                                  {Scalar::u32, 2}});
constexpr auto kFloatingChainTypes = std::to_array<Type>(
    {{Scalar::f32}, {Scalar::f64}, {Scalar::f16}, {Scalar::f32, 4}, {Scalar::f16, 2}, {Scalar::i32}});
constexpr size_t kWordTypes = 2;  // The first ones, which every back end has most patterns for.

// Where the other operands come from.
enum class Others : uint8_t {
  buffers,
  literal,  // Once small numbers, and once telling ones.
  shared,   // The last operation takes the first one's operand again.
  reused,   // Buffers, and the first result is stored too.
};
constexpr std::array<std::string_view, 4> kOthersNames{"", ".literal", ".shared", ".reused"};

// How much back ends do to join an operation with its neighbours.
enum class Rank : uint8_t { other, common, merged };

Rank rank_of(const Overload& overload) {
  static const std::map<std::string_view, Rank> ranks{
      {"neg", Rank::merged}, {"min", Rank::merged}, {"max", Rank::merged}, {"add", Rank::merged},
      {"shl", Rank::merged}, {"shr", Rank::merged}, {"lt", Rank::merged},  {"ternary", Rank::merged},
      {"abs", Rank::common}, {"not", Rank::common}, {"sub", Rank::common}, {"mul", Rank::common},
      {"and", Rank::common}, {"eq", Rank::common}};
  const std::string& name = overload.operation->name;
  if (is_floating(overload.type.element) || is_floating(overload.result.element)) {
    // The sign's operations ride along with others, and a product goes into a sum.
    constexpr std::array kMerged{"neg", "fabs", "add", "mul"};
    return std::ranges::count(kMerged, name) != 0 ? Rank::merged
           : name == "sub" || name == "fma"       ? Rank::common
                                                  : Rank::other;
  }
  if (name.starts_with("convert_") && !name.ends_with("_sat")) {
    const int from = bits_of(overload.type.element);
    const int to = bits_of(overload.result.element);
    return to == 2 * from                                          ? Rank::merged
           : 2 * to == from && !is_signed(overload.result.element) ? Rank::common
                                                                   : Rank::other;
  }
  const auto found = ranks.find(name);
  return found == ranks.end() ? Rank::other : found->second;
}

// An overload, and the operand that the chain's value becomes.
struct Link {
  const Overload* overload;
  size_t operand;
  Rank rank;
};

using LinkId = uint16_t;
constexpr LinkId kNoLink = 0;

constexpr size_t type_number(Type type) { return static_cast<size_t>(type.element) * kMaxWidth + type.width - 1; }

// One operand of one row.
struct Socket {
  const Operation* row;
  size_t operand;
  std::string test;
  bool can_start = operand == 0 && !has_setup(*row);
  std::array<LinkId, kScalarInfo.size() * kMaxWidth> by_type{};
  bool is_ever_merged = false;
};

struct Chain {
  std::array<LinkId, 3> links;  // A pair has no middle one.
  uint16_t socket;
  Others others;
  Level level;
};

class Chains {
 public:
  Chains(const Vocabulary& words, std::span<const Type> types) : vocabulary_(words), types_(types) {
    for (const Operation& row : words.rows()) {
      // A cast of a scalar is the same conversion again, and `+a` is none.
      for (size_t operand = 0;
           operand < row.signature.operands.size() && !row.name.starts_with("cast_") && row.name != "plus"; ++operand) {
        add_socket(row, operand);
      }
    }
    for (size_t last = 0; last < sockets_.size(); ++last) {
      for (const Socket& first : sockets_) {
        if (first.can_start) {
          add_pairs(first, last);
          add_triples(first, last);
        }
      }
    }
  }

  size_t size() const { return chains_.size(); }
  Outline outline(size_t index) const { return {sockets_[chains_[index].socket].test, chains_[index].level}; }

  Case describe(size_t index) const {
    const Chain& chain = chains_[index];
    const std::vector<Link> links = links_of(chain);
    const bool has_literals = chain.others == Others::literal;
    Case one{.test = sockets_[chain.socket].test,
             .type = links.front().overload->type,
             .variant = {.literals = has_literals ? Variant::Literals::some : Variant::Literals::none},
             .since = kFirstRelease,
             .level = chain.level,
             .rule = kChainRule};
    std::string& name = one.variant.program;
    for (size_t place = 0; place < links.size(); ++place) {
      const Operation& row = *links[place].overload->operation;
      name += place == 0 ? "" : '.' + operand_name(links[place].operand);
      name += place + 1 == links.size() ? "" : (place == 0 ? "" : ".") + row.name;
      one.since = std::max(one.since, row.since);
      one.needs = joined(one.needs, links[place].overload->needs);
      one.fusing.hinders_vectorising |= row.hinders_vectorising;
    }
    name += kOthersNames[static_cast<size_t>(chain.others)];
    one.fusing.key = one.type.is_vector() ? 2 : 1;
    one.fusing.cost = kExpressionCost * (links.size() + 1) / 2 * (has_literals ? 2 : 1);
    one.fusing.lanes = one.type.width;
    one.fusing.can_be_routine = true;
    return one;
  }

  Answered write(size_t index, uint64_t seed) const {
    const Chain& chain = chains_[index];
    return answered(vocabulary_, describe(index), seed, shared_range(), [&](Writer& writer) {
      for (int part = 0; part < (chain.others == Others::literal ? 2 : 1); ++part) {
        write_chain(writer, links_of(chain), chain.others, part == 0);
      }
    });
  }

 private:
  static void write_chain(Writer& writer, const std::vector<Link>& links, Others others, bool has_small_literals) {
    const Overload& first = *links.front().overload;
    const Node start = writer.input(first.operands[0], first.values[0]);
    Node value = start;
    for (const Link& link : links) {
      const Overload& overload = *link.overload;
      Nodes operands;
      bool shares = others == Others::shared && &link == &links.back();
      for (size_t operand = 0; operand < overload.arity; ++operand) {
        const Type type = overload.operands[operand];
        if (operand == link.operand) {
          operands.push_back(value);
        } else if (others == Others::literal) {
          operands.push_back(has_small_literals
                                 ? literal(type, from_integer(1 + writer.random().below(7), type.element))
                                 : writer.constant(type, overload.values[operand]));
        } else {
          operands.push_back(start.type == type && std::exchange(shares, false)
                                 ? start
                                 : writer.input(type, overload.values[operand]));
        }
      }
      value = operation(overload, std::move(operands));
      if (others == Others::reused && &link == &links.front()) {
        value = writer.declare(value);
        writer.store(value);
      }
    }
    writer.store(value);
  }

  std::vector<Link> links_of(const Chain& chain) const {
    std::vector<Link> links;
    for (const LinkId link : chain.links) {
      links.insert(links.end(), link == kNoLink ? 0 : 1, links_[link]);
    }
    return links;
  }

  // Where several overloads take a type there, that of the type itself is preferred.
  void add_socket(const Operation& row, size_t operand) {
    Socket& socket = sockets_.emplace_back(Socket{&row, operand, "chain_" + row.name});
    for (const Overload* overload : vocabulary_.overloads_named(row.name)) {
      const Type taken = overload->operands[operand];
      LinkId& link = socket.by_type[type_number(taken)];
      if (overload->operation == &row && overload->form->scalars == 0 && taken.width <= 4 &&
          (link == kNoLink || overload->type == taken)) {
        link = links_.size();
        links_.push_back({overload, operand, rank_of(*overload)});
        socket.is_ever_merged |= links_.back().rank == Rank::merged;
      }
    }
  }

  LinkId fed_by(LinkId before, const Socket& socket) const {
    return before == kNoLink ? kNoLink : socket.by_type[type_number(links_[before].overload->result)];
  }

  // The default level has each pair in one type, and the common ones in more types and with other operands.
  void add_pairs(const Socket& first, size_t last) {
    std::vector<std::array<LinkId, 3>> pairs;
    for (const Type type : types_) {
      if (const LinkId start = first.by_type[type_number(type)], end = fed_by(start, sockets_[last]); end != kNoLink) {
        pairs.push_back({start, kNoLink, end});
      }
    }
    const Turn turn = Turn::of(sockets_[last].test).with(first.row->name) + sockets_[last].operand;
    for (const std::array<LinkId, 3>& pair : pairs) {
      add_pair(pair, last, &pair == &turn.choice(pairs));
    }
  }

  void add_pair(const std::array<LinkId, 3>& pair, size_t last, bool is_turn) {
    const Overload& start = *links_[pair[0]].overload;
    const Overload& end = *links_[pair[2]].overload;
    const Rank rank = std::min(links_[pair[0]].rank, links_[pair[2]].rank);
    const bool is_word = std::ranges::count(types_.first(kWordTypes), start.type) != 0;
    const auto add = [&](Others others, bool is_default) {
      const bool is_quick = others == Others::buffers && rank == Rank::merged && is_turn;
      chains_.push_back({pair, static_cast<uint16_t>(last), others,
                         is_quick     ? Level::quick
                         : is_default ? Level::standard
                                      : Level::exhaustive});
    };
    add(Others::buffers, is_turn || (rank >= Rank::common && is_word));
    if (start.arity + end.arity > 2 && (rank >= Rank::common || !start.type.is_vector()) &&
        can_take_literals(start, links_[pair[2]])) {
      add(Others::literal, rank >= Rank::common && (is_turn || is_word));
    }
    if (rank >= Rank::common) {
      add(Others::reused, is_turn);
    }
    if (rank >= Rank::common && end.arity > 1 &&
        end.operands[links_[pair[2]].operand == 0 ? 1 : 0] == start.operands[0]) {
      add(Others::shared, is_turn);
    }
  }

  // Literals may leave no input for which a divisor or a bit position is in range.
  static bool can_take_literals(const Overload& start, const Link& end) {
    const Values kind = end.overload->values[end.operand]->kind;
    return !(end.overload->operation->domain && end.operand != 0 && kind != Values::exact) && kind != Values::bits24 &&
           !start.operation->name.starts_with("bitfield") &&
           (!is_floating(start.result.element) || end.rank >= Rank::common);
  }

  void add_triples(const Socket& first, size_t last) {
    for (const Socket& middle :
         first.is_ever_merged&& sockets_[last].is_ever_merged ? std::span(sockets_) : std::span<Socket>()) {
      for (size_t type = 0; middle.is_ever_merged && type < types_.size(); ++type) {
        const LinkId start = first.by_type[type_number(types_[type])];
        const std::array<LinkId, 3> links{start, fed_by(start, middle), fed_by(fed_by(start, middle), sockets_[last])};
        if (std::ranges::all_of(links, [&](LinkId link) { return links_[link].rank == Rank::merged; })) {
          chains_.push_back(
              {links, static_cast<uint16_t>(last), Others::buffers, type == 0 ? Level::standard : Level::exhaustive});
          if (type < kWordTypes &&
              std::ranges::any_of(links, [&](LinkId link) { return links_[link].overload->arity > 1; })) {
            chains_.push_back({links, static_cast<uint16_t>(last), Others::literal, Level::exhaustive});
          }
        }
      }
    }
  }

  const Vocabulary& vocabulary_;
  std::span<const Type> types_;
  std::vector<Link> links_{Link{}};  // The first is kNoLink.
  std::vector<Socket> sockets_;
  std::vector<Chain> chains_;
};

}  // namespace

Enumeration chains() { return enumeration_of(std::make_shared<const Chains>(vocabulary(), kChainTypes)); }
Enumeration floating_chains() {
  return enumeration_of(std::make_shared<const Chains>(floating_vocabulary(), kFloatingChainTypes));
}

}  // namespace gauntlet::language
