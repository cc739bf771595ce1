//! Makes one slot of those that are never alive together.

use cranelift_entity::SecondaryMap;
use rgc_ir::generic::{AddressSpace, Body, Op, Replacements, StackSlot, StackSlotData};

use super::access_of;

/// Must come before any pass that reorders accesses, since those take two slots to be two objects.
pub fn overlay_slots(body: &mut Body) {
    let (mut hosts, mut replacements) = (SecondaryMap::<_, Option<StackSlot>>::new(), Replacements::default());
    for slot in body.stack_slots.keys() {
        let StackSlotData { size, align_log2, overlays } = body.stack_slots[slot];
        body.stack_slots[slot].overlays = None;
        if size == 0 {
            continue;
        }
        let host = *hosts[overlays.unwrap_or(slot)].get_or_insert(slot);
        if host != slot {
            let data = &mut body.stack_slots[host];
            (data.size, data.align_log2) = (data.size.max(size), data.align_log2.max(align_log2));
            body.stack_slots[slot] = StackSlotData::new(0, 0);
            replacements.insert(body.leaf(Op::StackAddress(slot), 32), body.leaf(Op::StackAddress(host), 32));
        }
    }
    if replacements.is_empty() {
        return;
    }
    replacements.apply(body);
    // The same bytes now have one type or scope after another.
    for inst in body.insts.values_mut() {
        if access_of(inst.op).is_some_and(|access| matches!(access.space, AddressSpace::Private | AddressSpace::Flat)) {
            inst.tag = None.into();
        }
    }
}
