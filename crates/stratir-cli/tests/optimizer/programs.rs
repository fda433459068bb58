//! Random programs over arith, scf, affine and memref that end, and have neither undefined behaviour nor poison.

const FUNCTIONS: usize = 3;
const STATEMENTS: usize = 16;
const MAX_DEPTH: usize = 3;

type Type = &'static str;

const INTEGERS: [Type; 6] = ["i1", "i8", "i13", "i32", "i64", "index"];
const SCALARS: [Type; 6] = ["i1", "i8", "i32", "i64", "index", "f32"];
/// The parameters of every function. The indices are small, so that affine expressions cannot overflow.
const PARAMETERS: [Type; 6] = ["index", "index", "i8", "i32", "i64", "f32"];
const BUFFER: Type = "memref<4xi32>";
const CELL: Type = "memref<i32>";

fn width(ty: Type) -> u32 {
    ty[1..].parse().unwrap_or(64)
}

#[derive(Default)]
struct Generator {
    state: u64,
    text: String,
    next_name: usize,
    /// The values that are in scope.
    values: Vec<(String, Type)>,
    /// Those of them that affine ops can take as dimensions.
    dimensions: Vec<String>,
    /// How many functions there are to call.
    finished: usize,
    depth: usize,
}

pub fn generate(seed: u64) -> String {
    let mut generator = Generator { state: seed.wrapping_mul(0x9E37_79B9_7F4A_7C15), ..Generator::default() };
    generator.line("memref.global \"private\" @shared : memref<4xi32> = dense<[3, -1, 4, 1]>");
    (0..FUNCTIONS).for_each(|_| generator.function());
    generator.line("func.func @main() {");
    for callee in (0..FUNCTIONS).chain([FUNCTIONS - 1]) {
        generator.values.clear();
        let result = generator.call(callee);
        generator.print(&result, "i32");
    }
    generator.line("return\n}");
    generator.text
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn word(&mut self, choices: &'static str) -> &'static str {
        self.pick(&choices.split(' ').collect::<Vec<_>>())
    }

    fn line(&mut self, line: impl AsRef<str>) {
        self.text.extend([line.as_ref(), "\n"]);
    }

    fn name(&mut self) -> String {
        self.next_name += 1;
        format!("%v{}", self.next_name)
    }

    /// Writes an op with one result, which later ops may use.
    fn define(&mut self, ty: Type, op: impl AsRef<str>) -> String {
        let name = self.name();
        self.line(format!("{name} = {}", op.as_ref()));
        self.values.push((name.clone(), ty));
        name
    }

    fn number(&mut self, ty: Type, number: i64) -> String {
        self.define(ty, format!("arith.constant {number} : {ty}"))
    }

    fn constant(&mut self, ty: Type) -> String {
        if ty == "f32" {
            let number = self.word("0.0 -0.0 1.0 -1.0 2.0 0.1 -7.5 3.0e38 0x7F800000");
            return self.define(ty, format!("arith.constant {number} : f32"));
        }
        let spare = 64 - width(ty);
        let number = self.pick(&[0, 0, 1, 1, -1, 2, 3, -4, 7, 100, i64::MIN >> spare, i64::MAX >> spare]);
        self.number(ty, number << spare >> spare)
    }

    /// Mostly a recent value, since patterns look for chains of ops.
    fn value(&mut self, ty: Type) -> String {
        let known: Vec<_> =
            self.values.iter().rev().filter(|value| value.1 == ty).map(|value| value.0.clone()).collect();
        match self.below(6) {
            _ if known.is_empty() => self.constant(ty),
            0 if !ty.starts_with("memref") => self.constant(ty),
            1 | 2 => self.pick(&known),
            _ => self.pick(&known[..known.len().min(2)]),
        }
    }

    /// A value from 0 to `mask`.
    fn masked(&mut self, ty: Type, mask: i64) -> String {
        if self.below(2) == 0 {
            let number = self.below(mask as usize + 1) as i64;
            return self.number(ty, number);
        }
        let (value, mask) = (self.value(ty), self.number(ty, mask));
        self.define(ty, format!("arith.andi {value}, {mask} : {ty}"))
    }

    fn print(&mut self, value: &str, ty: Type) {
        let mut value = value.to_owned();
        if ty == "f32" {
            // The sign of a NaN is not defined.
            let is_nan = self.define("i1", format!("arith.cmpf uno, {value}, {value} : f32"));
            let stand_in = self.define(ty, "arith.constant 4.25 : f32");
            value = self.define(ty, format!("arith.select {is_nan}, {stand_in}, {value} : f32"));
        }
        self.line(format!("vector.print {value} : {ty}"));
    }

    fn function(&mut self) {
        self.values = PARAMETERS.iter().enumerate().map(|(index, &ty)| (format!("%p{index}"), ty)).collect();
        self.dimensions = vec!["%p0".into(), "%p1".into()];
        let parameters: Vec<_> = self.values.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        self.line(format!("func.func private @f{}({}) -> i32 {{", self.finished, parameters.join(", ")));
        let shared = self.define(BUFFER, format!("memref.get_global @shared : {BUFFER}"));
        let own = self.define(BUFFER, format!("memref.alloca() : {BUFFER}"));
        self.line(format!("memref.copy {shared}, {own} : {BUFFER} to {BUFFER}"));
        self.cell();
        (0..STATEMENTS).for_each(|_| self.statement());
        for ty in SCALARS {
            let value = self.value(ty);
            self.print(&value, ty);
        }
        let result = self.value("i32");
        self.line(format!("return {result} : i32\n}}"));
        self.finished += 1;
    }

    fn call(&mut self, callee: usize) -> String {
        let arguments = PARAMETERS.map(|ty| if ty == "index" { self.masked(ty, 7) } else { self.value(ty) });
        self.define(
            "i32",
            format!("func.call @f{callee}({}) : ({}) -> i32", arguments.join(", "), PARAMETERS.join(", ")),
        )
    }

    fn cell(&mut self) {
        let (value, cell) = (self.value("i32"), self.define(CELL, format!("memref.alloca() : {CELL}")));
        self.line(format!("memref.store {value}, {cell}[] : {CELL}"));
    }

    fn statement(&mut self) {
        match self.below(if self.depth < MAX_DEPTH { 20 } else { 16 }) {
            0..=6 => self.integer_op(),
            7 => self.float_op(),
            8 => self.cast(),
            9..=11 => self.memory_op(),
            12 => self.affine_op(),
            13 if self.finished > 0 && self.depth < 2 => {
                let callee = self.below(self.finished);
                self.call(callee);
            }
            13..=15 => {
                let recent = self.values.iter().rev().find(|(_, ty)| !ty.starts_with("memref")).cloned();
                recent.into_iter().for_each(|(value, ty)| self.print(&value, ty));
            }
            _ => self.region_op(),
        }
    }

    fn integer_op(&mut self) {
        let ty = self.pick(&INTEGERS);
        let (a, b) = (self.value(ty), self.value(ty));
        match self.below(10) {
            0 | 1 => {
                let predicate = self.word("eq ne slt sle sgt sge ult ule ugt uge");
                self.define("i1", format!("arith.cmpi {predicate}, {a}, {b} : {ty}"))
            }
            2 => {
                let condition = self.value("i1");
                self.define(ty, format!("arith.select {condition}, {a}, {b} : {ty}"))
            }
            3 if ty != "i1" => {
                let (op, amount) = (self.word("shli shrsi shrui"), self.masked(ty, 7));
                self.define(ty, format!("arith.{op} {a}, {amount} : {ty}"))
            }
            4 if ty != "i1" => {
                let op = self.word("divsi divui remsi remui ceildivsi ceildivui floordivsi");
                let (small, base) = (self.masked(ty, 3), self.pick(&[1, 1, 2, -5]));
                let base = self.number(ty, base);
                let divisor = self.define(ty, format!("arith.addi {small}, {base} : {ty}"));
                self.define(ty, format!("arith.{op} {a}, {divisor} : {ty}"))
            }
            5 if ty != "index" => {
                let (op, pair) = (self.word("mulsi_extended mului_extended addui_extended"), self.name());
                let (second, suffix) = if op == "addui_extended" { ("i1", ", i1") } else { (ty, "") };
                self.line(format!("{pair}:2 = arith.{op} {a}, {b} : {ty}{suffix}"));
                self.values.extend([(format!("{pair}#0"), ty), (format!("{pair}#1"), second)]);
                pair
            }
            _ => {
                let op = self.word("addi addi subi subi muli andi ori xori maxsi minsi maxui minui");
                self.define(ty, format!("arith.{op} {a}, {b} : {ty}"))
            }
        };
    }

    fn float_op(&mut self) {
        let (a, b) = (self.value("f32"), self.value("f32"));
        match self.word("addf subf mulf divf maximumf minimumf negf cmpf cmpf") {
            "negf" => self.define("f32", format!("arith.negf {a} : f32")),
            "cmpf" => {
                let predicate = self.word("oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno");
                self.define("i1", format!("arith.cmpf {predicate}, {a}, {b} : f32"))
            }
            op => self.define("f32", format!("arith.{op} {a}, {b} : f32")),
        };
    }

    fn cast(&mut self) {
        let (from, to) = (self.pick(&INTEGERS), self.pick(&SCALARS));
        let op = match (from, to) {
            _ if from == to => return,
            ("index", "f32") => return,
            (_, "f32") => self.word("sitofp uitofp"),
            ("index", _) | (_, "index") => self.word("index_cast index_castui"),
            _ if width(from) < width(to) => self.word("extsi extui"),
            _ => "trunci",
        };
        let value = self.value(from);
        self.define(to, format!("arith.{op} {value} : {from} to {to}"));
    }

    fn memory_op(&mut self) {
        let (memref, place, ty) = match self.below(8) {
            0 => return self.cell(),
            1..=3 => (self.value(CELL), String::new(), CELL),
            4 => {
                let (buffer, start, view) = (self.value(BUFFER), self.masked("index", 1), self.name());
                let ty = "memref<2xi32, strided<[2], offset: ?>>";
                self.line(format!("{view} = memref.subview {buffer}[{start}] [2] [2] : {BUFFER} to {ty}"));
                (view, self.masked("index", 1), ty)
            }
            _ => (self.value(BUFFER), self.masked("index", 3), BUFFER),
        };
        self.access("memref", &format!("{memref}[{place}] : {ty}"));
    }

    fn access(&mut self, dialect: &str, place: &str) {
        if self.below(2) == 0 {
            self.define("i32", format!("{dialect}.load {place}"));
        } else {
            let value = self.value("i32");
            self.line(format!("{dialect}.store {value}, {place}"));
        }
    }

    fn expression(&mut self, inputs: &[&str], depth: usize) -> String {
        if depth == 0 {
            return if self.below(4) == 0 { self.word("0 1 3 -5").into() } else { self.pick(inputs).into() };
        }
        let (left, op) = (self.expression(inputs, depth - 1), self.word("+ + - * floordiv ceildiv mod"));
        let right = match op {
            "+" | "-" => self.expression(inputs, depth - 1),
            "*" => self.word("2 3 4 -1 -2").into(),
            _ => self.word("1 2 3 4 8").into(),
        };
        format!("({left} {op} {right})")
    }

    /// Two dimensions and a symbol.
    fn affine_operands(&mut self) -> String {
        let dimensions = self.dimensions.clone();
        format!("({}, {})[{}]", self.pick(&dimensions), self.pick(&dimensions), self.word("%p0 %p1"))
    }

    fn affine_op(&mut self) {
        let ([first, second], operands) =
            ([3, 1].map(|depth| self.expression(&["d0", "d1", "s0"], depth)), self.affine_operands());
        match self.word("apply apply min max access") {
            "apply" => {
                let result =
                    self.define("index", format!("affine.apply affine_map<(d0, d1)[s0] -> ({first})>{operands}"));
                self.dimensions.push(result);
            }
            "access" => {
                let (dimensions, buffer) = (self.dimensions.clone(), self.value(BUFFER));
                let index = self.expression(&dimensions.iter().map(String::as_str).collect::<Vec<_>>(), 2);
                self.access("affine", &format!("{buffer}[{index} mod 4] : {BUFFER}"));
            }
            op => drop(
                self.define("index", format!("affine.{op} affine_map<(d0, d1)[s0] -> ({first}, {second})>{operands}")),
            ),
        }
    }

    /// Writes the inside of a region, whose `arguments` are in scope, and ends it with `terminator` and a value of
    /// each type.
    fn region(&mut self, arguments: &[(&str, Type)], terminator: &str, types: &[Type]) {
        let outer = (self.values.len(), self.dimensions.len());
        self.values.extend(arguments.iter().map(|&(name, ty)| (name.to_owned(), ty)));
        self.depth += 1;
        (0..self.below(6)).for_each(|_| self.statement());
        self.depth -= 1;
        let results: Vec<_> = types.iter().map(|ty| self.value(ty)).collect();
        self.line(format!("{terminator} {} : {}\n}}", results.join(", "), types.join(", ")));
        self.values.truncate(outer.0);
        self.dimensions.truncate(outer.1);
    }

    fn region_op(&mut self) {
        let types = [self.pick(&SCALARS), self.pick(&SCALARS)];
        let ([first, second], list) = (types.map(|ty| self.value(ty)), types.join(", "));
        let [op, index, a, b] = [(); 4].map(|()| self.name());
        let carried = format!("iter_args({a} = {first}, {b} = {second}) -> ({list})");
        let arguments = [(&*index, "index"), (&*a, types[0]), (&*b, types[1])];
        match self.word("for for if if guard while switch execute affine.for affine.for affine.if") {
            "for" => {
                let (start, end, step) = (self.masked("index", 1), self.masked("index", 3), self.pick(&[1, 1, 2]));
                let step = self.number("index", step);
                self.line(format!("{op}:2 = scf.for {index} = {start} to {end} step {step} {carried} {{"));
                self.region(&arguments, "scf.yield", &types);
            }
            "if" => {
                let condition = self.value("i1");
                self.line(format!("{op}:2 = scf.if {condition} -> ({list}) {{"));
                self.branches("scf.yield", &types);
            }
            "guard" => return self.guarded_division(),
            "while" => {
                let (start, one, next) = (self.masked("index", 3), self.number("index", 1), self.name());
                let (signature, goes_on) = (format!("(index, {list})"), self.name());
                let [x, y] = types;
                self.line(format!(
                    "{op}_count, {op}:2 = scf.while ({index} = {start}, {a} = {first}, {b} = {second}) : {signature} -> {signature} {{
                     {goes_on} = arith.cmpi sge, {index}, {one} : index
                     scf.condition({goes_on}) {index}, {a}, {b} : index, {list}
                     }} do {{
                     ^body({index}: index, {a}: {x}, {b}: {y}):
                     {next} = arith.subi {index}, {one} : index"
                ));
                let start = self.text.len();
                self.region(&arguments, &format!("scf.yield {next},"), &types);
                let colon = start + self.text[start..].rfind(" : ").expect("the terminator has types");
                self.text.insert_str(colon + 3, "index, ");
            }
            "switch" => {
                let selector = self.masked("index", 3);
                self.line(format!("{op}:2 = scf.index_switch {selector} -> {list}"));
                for case in ["case 0 {", "case 2 {", "default {"] {
                    self.line(case);
                    self.region(&[], "scf.yield", &types);
                }
            }
            "execute" => {
                self.line(format!("{op}:2 = scf.execute_region -> ({list}) {{"));
                self.region(&[], "scf.yield", &types);
            }
            "affine.for" => {
                let (start, step) = (self.word("0 1 -2 %p0"), self.word("1 2 3"));
                let end = self.pick(&["0", "1", "3", "%p1", "min affine_map<()[s0] -> (s0 + 1, 4)>()[%p0]"]);
                self.line(format!("{op}:2 = affine.for {index} = {start} to {end} step {step} {carried} {{"));
                self.dimensions.push(index.clone());
                self.region(&arguments, "affine.yield", &types);
                self.dimensions.pop();
            }
            _ => {
                let (side, relation) = (self.expression(&["d0", "d1", "s0"], 2), self.word(">= =="));
                let set =
                    format!("affine_set<(d0, d1)[s0] : ({side} {relation} 0, d0 + 3 >= 0)>{}", self.affine_operands());
                self.line(format!("{op}:2 = affine.if {set} -> ({list}) {{"));
                self.branches("affine.yield", &types);
            }
        }
        self.values.extend([(format!("{op}#0"), types[0]), (format!("{op}#1"), types[1])]);
    }

    fn branches(&mut self, terminator: &str, types: &[Type]) {
        self.region(&[], terminator, types);
        self.line("else {");
        self.region(&[], terminator, types);
    }

    /// A division in a loop that runs only if the divisor is not zero. Hoisting it would trap.
    fn guarded_division(&mut self) {
        let (divisor, dividend) = (self.masked("i32", 1), self.value("i32"));
        let (zero, one, op) =
            (self.number("i32", 0), self.number("i32", 1), self.word("divsi remsi divui remui ceildivsi floordivsi"));
        let [index, last, quotient] = [(); 3].map(|()| self.name());
        self.define(
            "i32",
            format!(
                "scf.for {index} = {zero} to {divisor} step {one} iter_args({last} = {one}) -> i32 : i32 {{
                 {quotient} = arith.{op} {dividend}, {divisor} : i32
                 scf.yield {quotient} : i32
                 }}"
            ),
        );
    }
}
