//! LLVM's numbers for the attributes, metadata and scopes that rgc reads.

use rgc_ir::generic::Scope;

use crate::llvm::{AttributeKind, Context, MetadataKind, metadata_kind, sync_scope};

macro_rules! names {
    (attributes { $($attribute:ident $attribute_name:literal)* } metadata { $($metadata:ident $metadata_name:literal)* }) => {
        pub struct Names {
            $(pub $attribute: AttributeKind,)*
            $(pub $metadata: MetadataKind,)*
            /// LLVM's number, the scope, and whether it covers one address space only.
            pub scopes: [(u32, Scope, bool); SCOPES.len()],
        }

        impl Names {
            pub fn new(context: &Context) -> Self {
                Names {
                    $($attribute: AttributeKind::named($attribute_name),)*
                    $($metadata: metadata_kind(context, $metadata_name),)*
                    scopes: SCOPES.map(|(name, scope)| (sync_scope(context, name), scope, name.ends_with("one-as"))),
                }
            }
        }
    };
}

const SCOPES: [(&str, Scope); 12] = [
    ("", Scope::System),
    ("agent", Scope::Agent),
    ("cluster", Scope::Agent),
    ("workgroup", Scope::Workgroup),
    ("wavefront", Scope::Wave),
    ("singlethread", Scope::Thread),
    ("one-as", Scope::System),
    ("agent-one-as", Scope::Agent),
    ("cluster-one-as", Scope::Agent),
    ("workgroup-one-as", Scope::Workgroup),
    ("wavefront-one-as", Scope::Wave),
    ("singlethread-one-as", Scope::Thread),
];

names! {
    attributes {
        align "align"
        always_inline "alwaysinline"
        by_reference "byref"
        by_value "byval"
        in_register "inreg"
        memory "memory"
        no_alias "noalias"
        no_inline "noinline"
        no_undef "noundef"
        read_none "readnone"
        read_only "readonly"
        write_only "writeonly"
        sign_extend "signext"
        zero_extend "zeroext"
    }
    metadata {
        absolute_symbol "absolute_symbol"
        associated "associated"
        argument_names "kernel_arg_name"
        argument_types "kernel_arg_type"
        argument_base_types "kernel_arg_base_type"
        argument_qualifiers "kernel_arg_type_qual"
        argument_access "kernel_arg_access_qual"
        excluded_spaces "noalias.addrspace"
        float_accuracy "fpmath"
        ignore_denormal_mode "amdgpu.ignore.denormal.mode"
        invariant_load "invariant.load"
        no_clobber "amdgpu.noclobber"
        no_fine_grained_memory "amdgpu.no.fine.grained.memory"
        no_remote_memory "amdgpu.no.remote.memory"
        nontemporal "nontemporal"
        required_workgroup_size "reqd_work_group_size"
        uniform "amdgpu.uniform"
        vector_type_hint "vec_type_hint"
        workgroup_size_hint "work_group_size_hint"
    }
}
