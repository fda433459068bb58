//! Debug information: attributes that mirror LLVM's `DI` metadata.
#![allow(non_upper_case_globals, reason = "traits are named as in MLIR")]

use stratir_core::define::*;
use stratir_core::text::{Delimiter, Parser, Printer};
use stratir_core::{Attribute, Context, Result, Type};

use super::dwarf::*;
use super::enums::*;
use super::{Distinct, kinds};
use crate::llvm::DIALECT;

const IsNode: OpTrait = OpTrait::new("DINode");
const IsScope: OpTrait = OpTrait::new("DIScope");
const IsType: OpTrait = OpTrait::new("DIType");

fn has_any(cx: &Context, attribute: Attribute, kinds: &[OpTrait]) -> bool {
    attribute.as_parametric(cx).is_some_and(|(def, _)| kinds.iter().any(|&kind| def.has_trait(kind)))
}

mod kind {
    use super::*;

    kinds! {
        /// Anything that debug information describes.
        Node = "debug info node", |cx, a| has_any(cx, a, &[IsNode, IsScope, IsType]);
        /// Something that can contain declarations.
        Scope = "debug info scope", |cx, a| has_any(cx, a, &[IsScope]);
        /// A described type.
        SourceType = "debug info type", |cx, a| has_any(cx, a, &[IsType]);
        /// A described variable.
        Variable = "debug info variable", |cx, a| a.is::<DILocalVariableAttr>(cx) || a.is::<DIGlobalVariableAttr>(cx);
    }
}
use kind::*;

stratir_core::dialect! {
    part debug_info of llvm

    /// One operation of a DWARF expression.
    attribute di_expression_elem => DIExpressionElemAttr {
        parameters { opcode: Opcode, arguments: DenseI64ArrayAttr }
        parse: parse_operation
        print: |p, operation| print_operation(p.text(" "), operation)
    }
    /// A DWARF expression, which computes where a variable is.
    attribute di_expression => DIExpressionAttr {
        parameters { operations: ListOf<DIExpressionElemAttr> = &[] }
        format: "`<` (`[` custom<Operations>($operations)^ `]`)? `>`"
    }
    /// A source file.
    attribute di_file => DIFileAttr {
        parameters { name: BytesAttr, directory: BytesAttr }
        traits { IsScope }
        format: "`<` $name `in` $directory `>`"
        alias: "di_file"
    }
    /// No type, such as the result of a function that has none.
    attribute di_null_type => DINullTypeAttr { traits { IsType } alias: "di_null_type" }
    /// A type without parts.
    attribute di_basic_type => DIBasicTypeAttr {
        parameters { tag: Tag = 0, name: BytesAttr, sizeInBits: UI64Attr = 0, encoding: Encoding = 0 }
        traits { IsType }
        format: "`<` struct(params) `>`"
        alias: "di_basic_type"
    }
    /// One run of the compiler.
    attribute di_compile_unit => DICompileUnitAttr {
        parameters {
            id: Distinct, sourceLanguage: Language, file: DIFileAttr, producer: optional BytesAttr,
            isOptimized: BoolAttr, emissionKind: DIEmissionKind,
            nameTableKind: DINameTableKind = DINameTableKind::Default, splitDebugFilename: optional BytesAttr,
        }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_compile_unit"
    }
    /// A struct, array or enum. Inside itself it is known by its `recId`.
    attribute di_composite_type => DICompositeTypeAttr {
        parameters {
            recId: optional Distinct, isRecSelf: BoolAttr = false, tag: Tag = 0, name: optional BytesAttr,
            file: optional DIFileAttr, line: UI32Attr = 0, scope: optional Scope, baseType: optional SourceType,
            flags: DIFlags = DIFlags::ZERO, sizeInBits: UI64Attr = 0, alignInBits: UI64Attr = 0,
            dataLocation: optional DIExpressionAttr, rank: optional DIExpressionAttr,
            allocated: optional DIExpressionAttr, associated: optional DIExpressionAttr,
            elements: ListOf<Node> = &[],
        }
        traits { IsType, IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_composite_type"
    }
    /// A type made from another, or a member of a struct.
    attribute di_derived_type => DIDerivedTypeAttr {
        parameters {
            tag: Tag = 0, name: optional BytesAttr, baseType: optional SourceType, sizeInBits: UI64Attr = 0,
            alignInBits: UI32Attr = 0, offsetInBits: UI64Attr = 0, dwarfAddressSpace: optional UI32Attr,
            extraData: optional Node,
        }
        traits { IsType }
        format: "`<` struct(params) `>`"
        alias: "di_derived_type"
    }
    /// A global variable.
    attribute di_global_variable => DIGlobalVariableAttr {
        parameters {
            scope: optional Scope, name: optional BytesAttr, linkageName: optional BytesAttr, file: DIFileAttr,
            line: UI32Attr, type: SourceType, isLocalToUnit: BoolAttr = false, isDefined: BoolAttr = false,
            alignInBits: UI32Attr = 0,
        }
        traits { IsNode }
        format: "`<` struct(params) `>`"
        alias: "di_global_variable"
    }
    /// A global variable, and where it is.
    attribute di_global_variable_expression => DIGlobalVariableExpressionAttr {
        parameters { var: DIGlobalVariableAttr, expr: optional DIExpressionAttr }
        format: "`<` struct(params) `>`"
        alias: "di_global_variable_expression"
    }
    /// A block of source code.
    attribute di_lexical_block => DILexicalBlockAttr {
        parameters { scope: Scope, file: optional DIFileAttr, line: UI32Attr = 0, column: UI32Attr = 0 }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_lexical_block"
    }
    /// A part of a block that comes from another file.
    attribute di_lexical_block_file => DILexicalBlockFileAttr {
        parameters { scope: Scope, file: optional DIFileAttr, discriminator: UI32Attr }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_lexical_block_file"
    }
    /// A local variable or a parameter.
    attribute di_local_variable => DILocalVariableAttr {
        parameters {
            scope: Scope, name: optional BytesAttr, file: optional DIFileAttr, line: UI32Attr = 0, arg: UI32Attr = 0,
            alignInBits: UI32Attr = 0, type: optional SourceType, flags: DIFlags = DIFlags::ZERO,
        }
        traits { IsNode }
        format: "`<` struct(params) `>`"
        alias: "di_local_variable"
    }
    /// A function. Inside itself it is known by its `recId`.
    attribute di_subprogram => DISubprogramAttr {
        parameters {
            recId: optional Distinct, isRecSelf: BoolAttr = false, id: optional Distinct,
            compileUnit: optional DICompileUnitAttr, scope: optional Scope, name: optional BytesAttr,
            linkageName: optional BytesAttr, file: optional DIFileAttr, line: UI32Attr = 0, scopeLine: UI32Attr = 0,
            subprogramFlags: optional DISubprogramFlags, type: optional DISubroutineTypeAttr,
            retainedNodes: ListOf<Node> = &[], annotations: ListOf<Node> = &[],
        }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_subprogram"
    }
    /// A module of the source language.
    attribute di_module => DIModuleAttr {
        parameters {
            file: optional DIFileAttr, scope: optional Scope, name: optional BytesAttr,
            configMacros: optional BytesAttr, includePath: optional BytesAttr, apinotes: optional BytesAttr,
            line: UI32Attr = 0, isDecl: BoolAttr = false,
        }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_module"
    }
    /// A namespace.
    attribute di_namespace => DINamespaceAttr {
        parameters { name: optional BytesAttr, scope: optional Scope, exportSymbols: BoolAttr }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_namespace"
    }
    /// A declaration that a scope takes from elsewhere.
    attribute di_imported_entity => DIImportedEntityAttr {
        parameters {
            tag: Tag = 0, scope: Scope, entity: Node, file: optional DIFileAttr, line: UI32Attr = 0,
            name: optional BytesAttr, elements: ListOf<Node> = &[],
        }
        traits { IsNode }
        format: "`<` struct(params) `>`"
        alias: "di_imported_entity"
    }
    /// A note on a function.
    attribute di_annotation => DIAnnotationAttr {
        parameters { name: BytesAttr, value: BytesAttr }
        traits { IsNode }
        format: "`<` struct(params) `>`"
    }
    /// The bounds of one dimension of an array.
    attribute di_subrange => DISubrangeAttr {
        parameters {
            count: optional AnyAttr, lowerBound: optional AnyAttr, upperBound: optional AnyAttr,
            stride: optional AnyAttr,
        }
        traits { IsNode }
        format: "`<` struct(params) `>`"
    }
    /// The bounds of every dimension of an array whose rank is not known.
    attribute di_generic_subrange => DIGenericSubrangeAttr {
        parameters { count: optional AnyAttr, lowerBound: AnyAttr, upperBound: optional AnyAttr, stride: AnyAttr }
        traits { IsNode }
        format: "`<` struct(params) `>`"
    }
    /// A common block of Fortran.
    attribute di_common_block => DICommonBlockAttr {
        parameters {
            scope: Scope, decl: optional DIGlobalVariableAttr, name: BytesAttr, file: optional DIFileAttr,
            line: UI32Attr = 0,
        }
        traits { IsScope }
        format: "`<` struct(params) `>`"
        alias: "di_common_block"
    }
    /// The type of a function: its result, then its parameters.
    attribute di_subroutine_type => DISubroutineTypeAttr {
        parameters { callingConvention: Convention = 0, types: ListOf<SourceType> = &[] }
        traits { IsType }
        format: "`<` struct(params) `>`"
        alias: "di_subroutine_type"
    }
    /// A label in the source.
    attribute di_label => DILabelAttr {
        parameters { scope: Scope, name: optional BytesAttr, file: optional DIFileAttr, line: UI32Attr = 0 }
        traits { IsNode }
        format: "`<` struct(params) `>`"
        alias: "di_label"
    }
    /// A string type of Fortran.
    attribute di_string_type => DIStringTypeAttr {
        parameters {
            tag: Tag = 0, name: BytesAttr, sizeInBits: UI64Attr = 0, alignInBits: UI32Attr = 0,
            stringLength: optional Variable, stringLengthExp: optional DIExpressionAttr,
            stringLocationExp: optional DIExpressionAttr, encoding: Encoding = 0,
        }
        traits { IsType }
        format: "`<` struct(params) `>`"
        alias: "di_string_type"
    }
}

impl DIExpressionAttr {
    /// The expression that leaves a location as it is.
    pub fn empty(cx: &Context) -> Self {
        Self::get(cx, &[]).expect("an expression may be empty")
    }
}

const Operations: Directive = Directive::new(
    |p, arguments| {
        let operations = p.collect_list(Delimiter::None, |p| p.parse_constrained::<DIExpressionElemAttr>())?;
        arguments.set_attribute(0, Attribute::array(p.context(), &operations));
        Ok(())
    },
    |p, arguments| {
        let cx = p.context();
        let operations = arguments.attribute(0).and_then(|all| all.as_array(cx)).unwrap_or_default();
        p.list_with(operations.iter().filter_map(|operation| operation.cast(cx)), |p, operation| {
            print_operation(p, operation);
            p
        });
    },
);

/// The second argument of a conversion is an encoding.
fn is_conversion(opcode: u32) -> bool {
    OPCODES.value("DW_OP_LLVM_convert") == Some(opcode)
}

fn parse_operation(p: &mut Parser<'_>, _: Option<Type>) -> Result<DIExpressionElemAttr> {
    let (opcode, mut arguments) = (OPCODES.parse(p)?, Vec::new());
    if p.consume("(") {
        p.parse_list(Delimiter::None, |p| {
            let is_encoding = is_conversion(opcode) && !arguments.is_empty() && p.peek_keyword().is_some();
            let value = if is_encoding { ENCODINGS.parse(p)?.into() } else { p.parse_integer::<i128>()? };
            arguments.push(value as i64);
            Ok(())
        })?;
        p.expect(")")?;
    }
    DIExpressionElemAttr::get(p.context(), opcode, &arguments)
}

fn print_operation(p: &mut Printer<'_>, operation: DIExpressionElemAttr) {
    let cx = p.context();
    let (opcode, arguments) = (operation.opcode(cx), operation.arguments(cx));
    OPCODES.print(p, opcode.into());
    for (index, &argument) in arguments.iter().enumerate() {
        p.text(if index == 0 { "(" } else { ", " });
        if !(index == 1 && is_conversion(opcode) && ENCODINGS.print(p, argument as u64)) {
            p.print(argument as u64);
        }
    }
    p.print_if(!arguments.is_empty(), ")");
}
