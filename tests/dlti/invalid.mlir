// RUN: stratir-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{attribute 'dlti.other' not supported by dialect}}
module attributes {dlti.other = 1} {}

// -----

// expected-error @below {{'dlti.dl_spec' is expected to be a #dlti.dl_spec attribute}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{repeated DLTI key: "a"}}
module attributes {dlti.map = #dlti.map<"a" = 1, "a" = 2>} {}

// -----

// expected-error @below {{repeated DLTI key: i8}}
module attributes {dlti.map = #dlti.map<i8 = 1, i8 = 2>} {}

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
module attributes {dlti.map = #dlti.map<"" = 1>} {}

// -----

// expected-error @below {{value associated with key "a" is not a DLTI device spec}}
module attributes {x.y = #dlti.target_system_spec<"a" = 1>} {}

// -----

// expected-error @below {{expected a type or a quoted string}}
module attributes {x.y = #dlti.dl_entry<1, 2>} {}

// -----

// expected-error @below {{'dlti.endianness' data layout entry is expected to be either 'big' or 'little'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{unknown data layout entry name: dlti.colour}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i8, 1 : i64>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = 1>} {}

// -----

// expected-error @below {{preferred alignment is expected to be greater than or equal to the abi alignment in data layout entry #dlti.dl_entry<i8, dense<[16, 8]> : vector<2xi64>>}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<[16, 8]> : vector<2xi64>>} {}

// -----

// expected-error @below {{unexpected data layout for a built-in type}}
module attributes {dlti.dl_spec = #dlti.dl_spec<tuple<> = 1>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
