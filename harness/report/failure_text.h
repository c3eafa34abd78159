#pragma once

#include <span>
#include <string>

#include "model/result.h"
#include "report/header.h"

namespace gauntlet {

// Such as "4.25 ulp, and the bound is 4".
std::string error_text(const UlpError& error);

// Quoted for a POSIX shell.
std::string rerun_command(const RunHeader& header, std::string_view case_name,
                          std::span<const std::string> partners = {});

// As reports count a result: its status, or known, unexpected_pass, flake or listed_flake.
std::string_view outcome_of(const Result& result);

// A line of a failure's text. Empty text gives none.
std::string labelled(std::string_view label, std::string_view text);

// What went wrong and the rule, without how to see it again.
std::string failure_facts(const Result& result);

// Everything known of a case that went wrong, a labelled line for each fact.
std::string failure_text(const RunHeader& header, const Result& result);

}  // namespace gauntlet
