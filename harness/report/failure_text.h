#pragma once

#include <string>

#include "model/result.h"
#include "report/header.h"

namespace gauntlet {

// Quoted for a POSIX shell.
std::string rerun_command(const RunHeader& header, std::string_view case_name);

// As reports count a result: its status, or known, unexpected_pass, flake or listed_flake.
std::string_view outcome_of(const Result& result);

// Everything known of a case that went wrong, a labelled line for each fact.
std::string failure_text(const RunHeader& header, const Result& result);

}  // namespace gauntlet
