//! The table of the irdl dialect.

use stratir_core::define::runtime::DialectLoader;
use stratir_core::define::*;
use stratir_core::symbols::{Symbol, SymbolUser};

use super::syntax::{self, AttributeList, NamedValues, NamedValuesWithVariadicity, SingleBlockRegion};
use super::verify::{self, AtMostOneChildOf};

#[allow(non_upper_case_globals, reason = "traits are named as in MLIR")]
const InDefinition: OpTrait = HasParent(&["irdl.type", "irdl.attribute", "irdl.operation"]);

stratir_core::dialect! {
    /// Defines dialects as IR, so that they can be loaded with no compiler.
    dialect irdl { extensions: [DialectLoader::new(super::load)] }

    /// How many values an operand or a result stands for.
    #[non_exhaustive]
    enum Variadicity in variadicity "variadicity kind"
        (format: "$value", class: "::mlir::irdl::Variadicity", record: "VariadicityAttr") {
        /// Exactly one.
        Single = 0 "single",
        /// None or one.
        Optional = 1 "optional",
        /// Any number.
        Variadic = 2 "variadic",
    }

    /// A list of variadicities.
    attribute variadicity_array => VariadicityArrayAttr {
        parameters { value: ArrayOf<Variadicity> }
        parse: syntax::parse_variadicities
        print: syntax::print_variadicities
    }

    /// A constraint on a type or an attribute. Within one use of a definition it stands for one value.
    type attribute => AttributeType {
        summary: "IRDL handle to an `mlir::Attribute`"
    }

    /// A constraint on a region.
    type region => RegionType {
        summary: "IRDL handle to a region definition"
    }

    /// Defines a dialect, with the types, attributes and ops in its body.
    op dialect => DialectOp {
        attributes { sym_name: SymbolNameAttr }
        regions { body: SizedRegion(1) }
        traits { IsolatedFromAbove, NoTerminator, dyn Symbol, SymbolTable }
        format: "$sym_name attr-dict-with-keyword custom<SingleBlockRegion>($body)"
        verify: verify::dialect
    }

    /// The definition of a type, an attribute or an op.
    template DefinitionOp {
        attributes { sym_name: SymbolNameAttr }
        regions { body: SizedRegion(1) }
        traits { HasParent(&["irdl.dialect"]), NoTerminator, NoRegionArguments, AtMostOneChildOf, dyn Symbol }
        format: "$sym_name attr-dict-with-keyword custom<SingleBlockRegion>($body)"
        verify: verify::definition
    }

    /// Defines a type.
    op type => TypeOp: DefinitionOp {}

    /// Defines an attribute.
    op attribute => AttributeOp: DefinitionOp {}

    /// Defines an op.
    op operation => OperationOp: DefinitionOp {
        verify_regions: verify::names_differ
    }

    /// Names and constrains the parameters of a type or an attribute.
    op parameters => ParametersOp {
        operands { args: variadic AttributeType }
        attributes { names: StrArrayAttr }
        traits { HasParent(&["irdl.attribute", "irdl.type"]) }
        format: "`` custom<NamedValues>($args, $names) attr-dict"
        verify: verify::names
    }

    /// A list of the operands or the results of an op.
    template ValueListOp {
        operands { args: variadic AttributeType }
        attributes { names: StrArrayAttr, variadicity: VariadicityArrayAttr }
        traits { HasParent(&["irdl.operation"]) }
        format: "`` custom<NamedValuesWithVariadicity>($args, $names, $variadicity) attr-dict"
        verify: verify::value_list
    }

    /// Names and constrains the operands of an op.
    op operands => OperandsOp: ValueListOp {}

    /// Names and constrains the results of an op.
    op results => ResultsOp: ValueListOp {}

    /// Names and constrains the attributes that an op must have.
    op attributes => AttributesOp {
        operands { attributeValues: variadic AttributeType }
        attributes { attributeValueNames: StrArrayAttr }
        traits { HasParent(&["irdl.operation"]) }
        format: "custom<AttributeList>($attributeValues, $attributeValueNames) attr-dict"
        verify: verify::attributes
    }

    /// Constrains the arguments of a region's entry block, and its number of blocks.
    op region => RegionOp {
        operands { entryBlockArgs: variadic AttributeType }
        attributes { numberOfBlocks: optional I32Attr, constrainedArguments: UnitAttr }
        results { output: RegionType }
        traits { HasParent(&["irdl.operation"]) }
        format: "`` (`(` $entryBlockArgs $constrainedArguments^ `)`)?
                 `` (` ` `with` `size` $numberOfBlocks^)? attr-dict"
        verify: verify::region
    }

    /// Names and constrains the regions of an op.
    op regions => RegionsOp {
        operands { args: variadic RegionType }
        attributes { names: StrArrayAttr }
        traits { HasParent(&["irdl.operation"]) }
        format: "`` custom<NamedValues>($args, $names) attr-dict"
        verify: verify::names
    }

    /// Admits one type or attribute.
    op is => IsOp {
        attributes { expected: AnyAttr }
        results { output: AttributeType }
        traits { InDefinition, Pure }
        format: "$expected ` ` attr-dict"
    }

    /// Admits the types or attributes of one kind, which a reference or a name such as `"!builtin.integer"` gives.
    op base => BaseOp {
        attributes { base_ref: optional SymbolRefAttr, base_name: optional StrAttr }
        results { output: AttributeType }
        traits { InDefinition, dyn SymbolUser }
        format: "($base_ref^)? ($base_name^)? ` ` attr-dict"
        verify: verify::base
    }

    /// Admits the types or attributes of one kind whose parameters satisfy the operands.
    op parametric => ParametricOp {
        operands { args: variadic AttributeType }
        attributes { base_type: SymbolRefAttr }
        results { output: AttributeType }
        traits { InDefinition, dyn SymbolUser, Pure }
        format: "$base_type `<` $args `>` ` ` attr-dict"
    }

    /// Admits any type or attribute.
    op any => AnyOp {
        results { output: AttributeType }
        traits { InDefinition }
        format: "attr-dict"
    }

    /// A constraint that is made of others.
    template CombinationOp {
        operands { args: variadic AttributeType }
        results { output: AttributeType }
        traits { InDefinition, SameOperandsAndResultType }
        format: "`(` $args `)` ` ` attr-dict"
    }

    /// Admits what one of its operands admits.
    op any_of => AnyOfOp: CombinationOp {}

    /// Admits what all its operands admit.
    op all_of => AllOfOp: CombinationOp {}

    /// A constraint in C++, for tools that generate code. A definition that uses one cannot be loaded.
    op c_pred => CPredOp {
        attributes { pred: StrAttr }
        results { output: AttributeType }
        format: "$pred ` ` attr-dict"
    }
}

impl Symbol for DialectOp {}

impl Symbol for DefinitionOp {}
