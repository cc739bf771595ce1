//! The fields of the nodes of debug information.

/// How a field's value is written.
#[derive(Clone, Copy)]
pub enum Syntax {
    /// Of up to this many bits.
    Unsigned(u8),
    Integer,
    Boolean,
    String,
    /// Metadata or `null`.
    Node,
    /// Metadata, but not `null`.
    Present,
    NodeOrInteger,
    /// Metadata in braces, without a `!`.
    Nodes,
    /// A number, or a word with this start.
    Enum(&'static str),
    /// The same, and several joined by `|`.
    Mask(&'static str),
    /// A number, or one of these words.
    OneOf(&'static str),
}

pub struct Field {
    pub name: &'static [u8],
    pub syntax: Syntax,
}

/// The first `required` fields must be given.
pub struct Schema {
    pub required: u32,
    pub fields: &'static [Field],
}

use Syntax::{Boolean, Enum, Integer, Mask, Node, NodeOrInteger, Nodes, OneOf, Present, String, Unsigned};

const U16: Syntax = Unsigned(16);
const U32: Syntax = Unsigned(32);
const U64: Syntax = Unsigned(64);
const TAG: Syntax = Enum("DW_TAG_");
const FLAGS: Syntax = Mask("DIFlag");
const ENCODING: Syntax = Enum("DW_ATE_");
const LANGUAGE: Syntax = Enum("DW_LANG_");
const MACRO: Syntax = Enum("DW_MACINFO_");

/// A semicolon ends the fields that are required.
macro_rules! schemas {
    ($($kind:literal { $($required:ident $required_syntax:expr),*; $($optional:tt $syntax:expr),* })*) => {
        pub fn schema(kind: &[u8]) -> Option<&'static Schema> {
            match kind {
                $($kind => Some(const { &Schema {
                    required: <[&str]>::len(&[$(stringify!($required)),*]) as u32,
                    fields: &[
                        $(Field { name: stringify!($required).as_bytes(), syntax: $required_syntax },)*
                        $(Field { name: stringify!($optional).as_bytes(), syntax: $syntax },)*
                    ],
                } }),)*
                _ => None,
            }
        }
    };
}

schemas! {
    b"DILocation" { scope Present; line U32, column U16, inlinedAt Node, isImplicitCode Boolean, atomGroup U64, atomRank Unsigned(8) }
    b"DILocalVariable" {
        scope Present; name String, arg U16, file Node, line U32, type Node, flags FLAGS, align U32, annotations Node
    }
    b"DILexicalBlock" { scope Present; file Node, line U32, column U16 }
    b"DILexicalBlockFile" { scope Present, discriminator U32; file Node }
    b"DISubprogram" {
        ; name String, linkageName String, scope Node, file Node, line U32, type Node, scopeLine U32, flags FLAGS,
        spFlags Mask("DISPFlag"), unit Node, retainedNodes Node, templateParams Node, declaration Node, isLocal Boolean,
        isDefinition Boolean, isOptimized Boolean, containingType Node, virtuality Enum("DW_VIRTUALITY_"),
        virtualIndex U32, thisAdjustment Integer, thrownTypes Node, annotations Node, targetFuncName String,
        keyInstructions Boolean
    }
    b"DIFile" { filename String, directory String; checksumkind Enum("CSK_"), checksum String, source String }
    b"DICompileUnit" {
        file Present; language LANGUAGE, sourceLanguageName Enum("DW_LNAME_"), sourceLanguageVersion U32, producer String,
        isOptimized Boolean, flags String, runtimeVersion U32, splitDebugFilename String,
        emissionKind OneOf("NoDebug FullDebug LineTablesOnly DebugDirectivesOnly"), enums Node, retainedTypes Node,
        globals Node, imports Node, macros Node, dwoId U64, splitDebugInlining Boolean, debugInfoForProfiling Boolean,
        nameTableKind OneOf("Default GNU None Apple"), rangesBaseAddress Boolean, sysroot String, sdk String,
        gnuPubnames Boolean, debugBaseAddress Boolean
    }
    b"DIBasicType" {
        ; name String, size NodeOrInteger, encoding ENCODING, tag TAG, align U32, dataSize U32,
        num_extra_inhabitants U32, flags FLAGS
    }
    b"DIFixedPointType" {
        ; tag TAG, name String, size NodeOrInteger, align U32, encoding ENCODING, flags FLAGS,
        kind OneOf("Binary Decimal Rational"), factor Integer, numerator Integer, denominator Integer
    }
    b"DIStringType" {
        ; tag TAG, name String, stringLength Node, stringLengthExpression Node, stringLocationExpression Node,
        size NodeOrInteger, align U32, encoding ENCODING
    }
    b"DIDerivedType" {
        tag TAG, baseType Node; name String, scope Node, file Node, line U32, size NodeOrInteger, align U32,
        offset NodeOrInteger, flags FLAGS, extraData Node, dwarfAddressSpace U32, annotations Node, ptrAuthKey U32,
        ptrAuthIsAddressDiscriminated Boolean, ptrAuthExtraDiscriminator U16, ptrAuthIsaPointer Boolean,
        ptrAuthAuthenticatesNullValues Boolean
    }
    b"DICompositeType" {
        tag TAG; name String, scope Node, file Node, line U32, baseType Node, size NodeOrInteger, align U32,
        offset NodeOrInteger, flags FLAGS, elements Node, runtimeLang LANGUAGE, enumKind Enum("DW_APPLE_ENUM_KIND_"),
        vtableHolder Node, templateParams Node, identifier String, discriminator Node, dataLocation Node,
        associated Node, allocated Node, rank NodeOrInteger, annotations Node, num_extra_inhabitants U32,
        specification Node, bitStride Node
    }
    b"DISubrangeType" {
        ; name String, file Node, line U32, scope Node, baseType Node, size NodeOrInteger, align U32, flags FLAGS,
        lowerBound NodeOrInteger, upperBound NodeOrInteger, stride NodeOrInteger, bias NodeOrInteger
    }
    b"DISubroutineType" { types Node; flags FLAGS, cc Enum("DW_CC_") }
    b"DISubrange" { ; count NodeOrInteger, lowerBound NodeOrInteger, upperBound NodeOrInteger, stride NodeOrInteger }
    b"DIGenericSubrange" { ; count NodeOrInteger, lowerBound NodeOrInteger, upperBound NodeOrInteger, stride NodeOrInteger }
    b"DIEnumerator" { name String, value Integer; isUnsigned Boolean }
    b"DINamespace" { scope Node; name String, exportSymbols Boolean }
    b"DICommonBlock" { scope Node; declaration Node, name String, file Node, line U32 }
    b"DIModule" {
        scope Node, name String; configMacros String, includePath String, apinotes String, isysroot String, file Node,
        line U32, isDecl Boolean
    }
    b"DITemplateTypeParameter" { type Node; name String, defaulted Boolean }
    b"DITemplateValueParameter" { value Node; tag TAG, name String, type Node, defaulted Boolean }
    b"DIGlobalVariable" {
        ; name String, scope Node, linkageName String, file Node, line U32, type Node, isLocal Boolean,
        isDefinition Boolean, templateParams Node, declaration Node, align U32, annotations Node
    }
    b"DIGlobalVariableExpression" { var Node, expr Node; }
    b"DILabel" {
        scope Present, name String, file Node, line U32; column U16, isArtificial Boolean, coroSuspendIdx U32
    }
    b"DIObjCProperty" { ; name String, file Node, line U32, setter String, getter String, attributes U32, type Node }
    b"DIImportedEntity" { tag TAG, scope Node; entity Node, file Node, line U32, name String, elements Node }
    b"DIMacro" { type MACRO, name String; line U32, value String }
    b"DIMacroFile" { file Node; type MACRO, line U32, nodes Node }
    b"DIAssignID" { ; }
    b"GenericDINode" { tag TAG; header String, operands Nodes }
}
