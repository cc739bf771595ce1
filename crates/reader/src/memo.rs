//! Facts about nested things, worked out from the inside and without recursion.

use std::hash::Hash;

use hashbrown::HashMap;

/// A node has `None` while those inside it are being worked out.
pub struct Memo<N, T>(HashMap<N, Option<T>>);

impl<N, T> Default for Memo<N, T> {
    fn default() -> Self {
        Memo(HashMap::new())
    }
}

impl<N: Copy + Eq + Hash, T> Memo<N, T> {
    pub fn get(&self, node: N) -> Option<&T> {
        self.0.get(&node)?.as_ref()
    }

    /// Calls `compute` for `root` and for all that is inside it and still unknown, the innermost first.
    /// There, [`Self::get`] lacks a node's child only if that child contains the node in turn.
    pub fn fill<I: Iterator<Item = N>>(
        &mut self,
        root: N,
        children: impl Fn(N) -> I,
        mut compute: impl FnMut(N, &Self) -> T,
    ) -> &T {
        if !self.0.contains_key(&root) {
            self.0.insert(root, None);
            let mut stack = vec![(root, children(root))];
            while let Some((node, rest)) = stack.last_mut() {
                if let Some(child) = rest.find(|child| !self.0.contains_key(child)) {
                    self.0.insert(child, None);
                    stack.push((child, children(child)));
                } else {
                    let fact = compute(*node, self);
                    self.0.insert(*node, Some(fact));
                    stack.pop();
                }
            }
        }
        self.get(root).expect("the root is computed last")
    }
}
