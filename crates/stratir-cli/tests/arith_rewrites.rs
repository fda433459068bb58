//! Canonicalizing integer arithmetic never changes what it computes.

use std::fmt::Write;
use std::process::Command;

const FUNCTIONS: usize = 300;
const STEPS: usize = 6;
const OPS: [&str; 10] = ["addi", "addi", "subi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui"];
const NUMBERS: [i8; 8] = [0, 1, -1, 2, 7, 100, i8::MAX, i8::MIN];

/// A xorshift generator.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 8) as usize % bound
    }
}

fn evaluate(op: &str, lhs: i8, rhs: i8) -> i8 {
    match op {
        "addi" => lhs.wrapping_add(rhs),
        "subi" => lhs.wrapping_sub(rhs),
        "muli" => lhs.wrapping_mul(rhs),
        "andi" => lhs & rhs,
        "ori" => lhs | rhs,
        "xori" => lhs ^ rhs,
        "maxsi" => lhs.max(rhs),
        _ => lhs.cast_unsigned().min(rhs.cast_unsigned()).cast_signed(),
    }
}

/// Writes a chain of ops on two arguments, and a caller that passes constants. Gives what the caller returns.
fn write_case(text: &mut String, case: usize, random: &mut Random) -> Result<i8, std::fmt::Error> {
    let mut values: Vec<i8> = (0..4).map(|_| NUMBERS[random.below(NUMBERS.len())]).collect();
    writeln!(text, "func.func private @f{case}(%0: i8, %1: i8) -> i8 {{")?;
    writeln!(text, "%2 = arith.constant {} : i8\n%3 = arith.constant {} : i8", values[2], values[3])?;
    for step in 0..STEPS {
        let op = OPS[random.below(OPS.len())];
        let (last, other) = (if step == 0 { 0 } else { values.len() - 1 }, random.below(values.len()));
        let (lhs, rhs) = if random.below(2) == 0 { (last, other) } else { (other, last) };
        writeln!(text, "%{} = arith.{op} %{lhs}, %{rhs} : i8", values.len())?;
        values.push(evaluate(op, values[lhs], values[rhs]));
    }
    writeln!(text, "return %{} : i8\n}}\nfunc.func @caller{case}() -> i8 {{", values.len() - 1)?;
    writeln!(text, "%0 = arith.constant {} : i8\n%1 = arith.constant {} : i8", values[0], values[1])?;
    writeln!(text, "%2 = call @f{case}(%0, %1) : (i8, i8) -> i8\nreturn %2 : i8\n}}")?;
    Ok(values[values.len() - 1])
}

#[test]
fn rewritten_functions_give_the_same_results() {
    let (mut text, mut random) = (String::new(), Random(0x5EED));
    let expected: Vec<i8> = (0..FUNCTIONS).map(|case| write_case(&mut text, case, &mut random).unwrap()).collect();
    let input = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&input, text).unwrap();

    // The functions are rewritten while their arguments are unknown, and only then evaluated.
    let mut command = Command::new(env!("CARGO_BIN_EXE_stratir-opt"));
    let output = command.arg(input.path()).args(["--canonicalize", "--inline"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed = String::from_utf8(output.stdout).unwrap();
    let returned = |line: &str| line.trim().strip_prefix("return %c")?.strip_suffix("_i8 : i8")?.parse().ok();
    assert_eq!(printed.lines().filter_map(returned).collect::<Vec<i8>>(), expected);
}
