// Mistakes on the command line are named, and the informational flags need no input.
// RUN: not stratir-opt %s --split-inptu-file 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: stratir-opt: Unknown command line argument '--split-inptu-file'.
// TYPO-NEXT: stratir-opt: Did you mean '--split-input-file'?

// RUN: not stratir-opt %s --verify-roundtrip=yes 2>&1 | FileCheck %s --check-prefix=BOOLEAN
// BOOLEAN: for the --verify-roundtrip option: 'yes' is invalid value for boolean argument!

// RUN: not stratir-opt %s --mlir-elide-elementsattrs-if-larger=-1 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: '-1' value invalid for uint argument!

// RUN: not stratir-opt %s --verify-diagnostics=some 2>&1 | FileCheck %s --check-prefix=CHOICE
// CHOICE: Cannot find option named 'some'!

// RUN: not stratir-opt %s -o 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: for the -o option: requires a value!

// RUN: not stratir-opt %s %t 2>&1 | FileCheck %s --check-prefix=INPUTS
// INPUTS: Too many positional arguments specified!

// RUN: stratir-opt --show-dialects | FileCheck %s --check-prefix=DIALECTS
// DIALECTS: Available Dialects: {{([a-z_]+,)*}}builtin

// RUN: stratir-opt --version | FileCheck %s --check-prefix=VERSION
// VERSION: 22.1.8

// RUN: stratir-opt --help | FileCheck %s --check-prefix=HELP
// HELP: --split-input-file[=<

// RUN: stratir-opt --completions=zsh | FileCheck %s --check-prefix=ZSH
// ZSH: #compdef stratir-opt
// ZSH: '*--irdl-file=[{{.*}}]:value:_files'
// ZSH: '*--canonicalize=-[{{.+}}]::value: compadd {{.*}} max-iterations=
// RUN: stratir-opt --completions=fish | FileCheck %s --check-prefix=FISH
// FISH: complete -c 'stratir-opt' -l 'split-input-file' -f -d '{{.*}} \'// {{-+}}\' markers apart'
// RUN: not stratir-opt --completions=csh 2>&1 | FileCheck %s --check-prefix=SHELL
// SHELL: Try one of: bash, fish, zsh
