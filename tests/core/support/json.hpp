#pragma once

#include <filesystem>

#include "core/api/value.hpp"

namespace credence {

Value readJson(const std::filesystem::path& file);

}  // namespace credence
