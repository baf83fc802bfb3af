#pragma once

#include "solution.hpp"
