//! Steers values into registers that let neighbouring instructions issue together.
//!
//! The two halves of a VOPD pair need results of different parity, and their sources in different banks.

use rgc_ir::machine::{Bank, Function, Op, Temp};
use rgc_isa::{Feature, Form, Opcode};

use super::groups::{Groups, Member, Place};
use crate::regset::Index;
use crate::view::{Site, View};

const BANKS: usize = 4;

/// One end of a wish that two places differ in their register's number modulo `modulus`.
#[derive(Clone, Copy)]
struct Wish {
    own: Place,
    other: Place,
    modulus: u8,
    weight: u16,
}

#[derive(Default)]
pub struct Pairing {
    /// Sorted by the group of their own place.
    wishes: Vec<Wish>,
}

impl Pairing {
    pub fn new(func: &Function, view: &View, groups: &Groups) -> Self {
        let mut pairing = Pairing::default();
        if view.bank != Bank::Vgpr || !func.target.has(Feature::Vopd) || func.target.is_wave64() {
            return pairing;
        }
        for block in view.flow(func).blocks() {
            let data = &func.blocks[block];
            let can_pair = |site: &&Site| match data.insts[site.index as usize].op {
                Op::Hardware(opcode) => opcode == Opcode::V_FMA_F32 || opcode.has_form(Form::DualY, &func.target),
                _ => false,
            };
            let values = |site: &Site| {
                let inst = &data.insts[site.index as usize];
                [
                    func.defs(inst)[0].temp(),
                    func.uses(inst)[0].temp(),
                    func.uses(inst).get(1).and_then(|slot| slot.temp()),
                ]
            };
            let mut waiting: Option<&Site> = None;
            for site in view.sites_in(block).iter().filter(can_pair) {
                let depends = |first: &Site| {
                    view.uses(site).iter().any(|source| source.slots(func)[0].temp() == values(first)[0])
                };
                match waiting.take().filter(|first| !depends(first)) {
                    Some(first) => {
                        pairing.add(func, groups, [values(first), values(site)], 1 << data.loop_depth.min(4))
                    }
                    None => waiting = Some(site),
                }
            }
        }
        pairing.wishes.sort_unstable_by_key(|wish| wish.own.group.index());
        pairing
    }

    fn add(&mut self, func: &Function, groups: &Groups, [first, second]: [[Option<Temp>; 3]; 2], weight: u16) {
        for ((a, b), modulus) in first.into_iter().zip(second).zip([2, BANKS as u8, BANKS as u8]) {
            let [a, b] =
                [a, b].map(|temp| temp.filter(|&temp| func.temps[temp] == Bank::Vgpr).map(|temp| groups.find(temp)));
            if let Some((a, b)) = a.zip(b).filter(|(a, b)| a.group != b.group) {
                self.wishes.extend([(a, b), (b, a)].map(|(own, other)| Wish { own, other, modulus, weight }));
            }
        }
    }

    /// For each bank that the group's column `first` could be in, the weight of the wishes that this would break.
    pub fn costs(&self, group: Member, first: i16, register: impl Fn(Place) -> Option<Index>) -> [u32; BANKS] {
        let start = self.wishes.partition_point(|wish| wish.own.group.index() < group.index());
        let mut costs = [0; BANKS];
        for wish in self.wishes[start..].iter().take_while(|wish| wish.own.group == group) {
            let Some(other) = register(wish.other) else { continue };
            for (cost, bank) in costs.iter_mut().zip(0..) {
                let clashes = (bank + wish.own.column - first - other as i16) % i16::from(wish.modulus) == 0;
                *cost += u32::from(wish.weight) * u32::from(clashes);
            }
        }
        costs
    }
}
