//! Random locks. A far target makes a solution search all 10,000 codes, so most targets are near.

use super::lock::{moves, turned, Lock, CODES, WHEELS};
use crate::domains::domain::{spread, AddGroup};
use crate::rng::Rng;

pub fn of(max_dead_ends: usize, rng: &mut Rng, add: AddGroup) {
    let mut tiny = Vec::new();
    for target in moves(0).into_iter().chain([0]) {
        for dead_end in moves(0).into_iter().chain([0]) {
            tiny.push(Lock { dead_ends: vec![dead_end], target }.into());
        }
    }
    add("tiny locks", "a target and a dead end within one move of `0000`", tiny);

    let mut add_random = |name, what, per_doubling, make: fn(usize, &mut Rng) -> Lock| {
        let sizes = spread(max_dead_ends, |_| per_doubling, rng);
        let case = |count| make(count, rng).disguised(max_dead_ends, rng).into();
        add(name, what, sizes.into_iter().map(case).collect());
    };
    add_random("random near targets", "a near target behind random dead ends", 40, near);
    add_random("random tunnels", "one route between walls of dead ends", 20, tunnel);
    add_random("random targets", "any target among random dead ends", 2, |count, rng| {
        with_noise(Vec::new(), rng.below(CODES), count, rng)
    });
}

/// The dead ends lie on the way to the target, or wall in one of the two ends.
fn near(count: usize, rng: &mut Rng) -> Lock {
    let mut route = vec![0];
    let turns = WHEELS.map(|wheel| (wheel, *rng.pick(&[1, 9])));
    let wheels = rng.between(1, WHEELS.len());
    let first = rng.below(WHEELS.len());
    for _ in 0..rng.between(1, 5) {
        let (wheel, turns) = turns[(first + rng.below(wheels)) % WHEELS.len()];
        route.push(turned(route[route.len() - 1], wheel, turns));
    }
    let target = route[route.len() - 1];

    let mut dead_ends = match rng.below(16) {
        0 => vec![0],
        1..=3 => moves(0).to_vec(),
        4..=6 => wall_with_gap(0, rng),
        7..=8 => wall_with_gap(target, rng),
        _ => route[1..].to_vec(),
    };
    for _ in 0..rng.below(count.min(40)) {
        let beside_the_route = moves(*rng.pick(&route));
        dead_ends.push(*rng.pick(&beside_the_route));
    }
    if !dead_ends.starts_with(&[0]) {
        dead_ends.retain(|&code| code != 0);
    }
    with_noise(dead_ends, target, count, rng)
}

pub fn wall_with_gap(code: usize, rng: &mut Rng) -> Vec<usize> {
    let mut wall = moves(code).to_vec();
    wall.remove(rng.below(wall.len()));
    wall
}

/// A walk from 0000 that has a dead end at each of its side doors. The target is at its end, so a
/// search that loses any one code on the way is wrong.
pub fn tunnel(count: usize, rng: &mut Rng) -> Lock {
    let mut dead_ends = Vec::new();
    let mut is_used = vec![false; CODES];
    let mut here = 0;
    loop {
        is_used[here] = true;
        let free = |code| Vec::from_iter(moves(code).into_iter().filter(|&next| !is_used[next]));
        let mut doors = free(here);
        rng.shuffle(&mut doors);
        // A step beside old walls needs the fewest new ones, but it must have room to go on.
        let choices = doors.iter().copied().filter(|&door| free(door).len() >= 3);
        let Some(next) = choices.min_by_key(|&door| free(door).len()) else { break };
        if dead_ends.len() + doors.len() > count {
            break;
        }
        for door in doors.into_iter().filter(|&door| door != next) {
            is_used[door] = true;
            dead_ends.push(door);
        }
        here = next;
    }
    Lock { dead_ends, target: here }
}

/// Random dead ends fill the list up to `count`, and a longer list is cut to that.
pub fn with_noise(chosen: Vec<usize>, target: usize, count: usize, rng: &mut Rng) -> Lock {
    let mut is_taken = vec![false; CODES];
    is_taken[target] = true;
    let noise = std::iter::repeat_with(|| rng.between(1, CODES - 1));
    let is_new = |&code: &usize| !std::mem::replace(&mut is_taken[code], true);
    let mut dead_ends: Vec<_> =
        chosen.into_iter().chain(noise).filter(is_new).take(count).collect();
    // A solution may keep only the first of them, so the chosen ones come last as often as first.
    if rng.chance(50) {
        dead_ends.reverse();
    }
    Lock { dead_ends, target }
}
