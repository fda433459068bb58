//! A dialect with just enough in it to run programs: arithmetic, memory cells and branches.

use stratir_core::define::*;
use stratir_core::interfaces::{Branch, Constant};
use stratir_core::{Attribute, Context, HashMap, Ir, Location, Op, Operands, Result, Type, Value};

stratir_core::dialect! {
    /// Programs on 64-bit integers.
    dialect toy { materialize_constant: materialize }

    /// A constant.
    op number => NumberOp {
        attributes { value: I64Attr }
        results { result: I64 }
        traits { Pure, dyn Constant }
        format: "$value attr-dict"
    }

    /// A wrapping sum.
    op add => AddOp {
        operands { lhs: I64, rhs: I64 }
        results { result: I64 }
        traits { Pure, Commutative }
        format: "$lhs `,` $rhs attr-dict"
        fold: fold_add
    }

    /// The larger of two numbers.
    op max => MaxOp {
        operands { lhs: I64, rhs: I64 }
        results { result: I64 }
        traits { Pure, Commutative, Idempotent }
        format: "$lhs `,` $rhs attr-dict"
    }

    /// Flips all bits.
    op not => NotOp {
        operands { input: I64 }
        results { result: I64 }
        traits { Pure, Involution }
        format: "$input attr-dict"
    }

    /// Makes a cell that holds zero.
    op cell => CellOp {
        results { result: [allocate] Index }
        format: "attr-dict"
    }

    /// Reads a cell.
    op load => LoadOp {
        operands { cell: [read] Index }
        results { result: I64 }
        format: "$cell attr-dict"
    }

    /// Writes a cell.
    op store => StoreOp {
        operands { input: I64, cell: [write] Index }
        format: "$input `,` $cell attr-dict"
    }

    /// Shows a number. Its effects are unknown.
    op show => ShowOp {
        operands { input: I64 }
        format: "$input attr-dict"
    }

    /// Goes to the first block if the selector is even, and else to the second.
    op fork => ForkOp {
        operands { selector: I64, evenValues: variadic I64, oddValues: variadic I64 }
        successors { even, odd }
        traits { Terminator, Pure, dyn Branch }
        format: "$selector $even `[` $evenValues `]` $odd `[` $oddValues `]` attr-dict"
    }

    /// Ends the program.
    op stop => StopOp {
        traits { Terminator }
        format: "attr-dict"
    }

    /// A program.
    op program => ProgramOp {
        regions { body: AnyRegion }
        traits { IsolatedFromAbove }
        format: "$body attr-dict"
        default_dialect: "toy"
    }
}

fn materialize(ir: &mut Ir<'_>, value: Attribute, _: Type, location: Location) -> Option<Op> {
    NumberOp::create(ir, location, value.as_i64(ir)?).ok().map(TypedOp::op)
}

fn fold_add(ir: &mut Ir<'_>, op: AddOp, constants: &[Option<Attribute>]) -> Option<Folded> {
    let rhs = constants[1]?.as_i64(ir)?;
    if rhs == 0 {
        return Some(op.lhs(ir).into());
    }
    Some(I64Attr::make(ir, constants[0]?.as_i64(ir)?.wrapping_add(rhs)).into())
}

impl Constant for NumberOp {
    fn constant(&self, cx: &Context) -> Option<Attribute> {
        self.property(cx, 0)
    }
}

impl Branch for ForkOp {
    fn successor_operands<'c>(&self, cx: &'c Context, successor: usize) -> Operands<'c> {
        self.operand_group(cx, successor + 1)
    }

    fn set_successor_operands(&self, ir: &mut Ir<'_>, successor: usize, values: &[Value]) -> Result<()> {
        ir.set_operand_group(self.op(), successor + 1, values)
    }
}

/// What a program shows in its first 40 blocks.
pub fn run(cx: &Context, program: Op, inputs: &[i64]) -> Vec<i64> {
    let (mut values, mut cells, mut shown) = (HashMap::<Value, i64>::default(), Vec::new(), Vec::new());
    let (mut block, mut arguments) = (program.region(cx, 0).entry_block(cx).unwrap(), inputs.to_vec());
    for _ in 0..40 {
        values.extend(block.arguments(cx).zip(arguments.clone()));
        for op in block.ops(cx) {
            let operands: Vec<i64> = op.operands(cx).map(|operand| values[&operand]).collect();
            let mut result = 0;
            match op.name(cx).as_str(cx) {
                "toy.number" => result = op.result(cx, 0).as_constant_i64(cx).unwrap(),
                "toy.add" => result = operands[0].wrapping_add(operands[1]),
                "toy.max" => result = operands[0].max(operands[1]),
                "toy.not" => result = !operands[0],
                "toy.cell" => {
                    result = cells.len() as i64;
                    cells.push(0);
                }
                "toy.load" => result = cells[operands[0] as usize],
                "toy.store" => cells[operands[1] as usize] = operands[0],
                "toy.show" => shown.push(operands[0]),
                "toy.fork" => {
                    let taken = (operands[0] & 1) as usize;
                    block = op.successor(cx, taken);
                    arguments = operands[op.operand_group_range(cx, taken + 1)].to_vec();
                }
                _ => return shown,
            }
            values.extend(op.results(cx).map(|value| (value, result)));
        }
    }
    shown
}
