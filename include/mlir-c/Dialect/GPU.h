/* stratir declares its whole C API in one header. */
#include "../../stratir.h"
