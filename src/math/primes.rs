//! Primes and divisors. Work that depends on the number is added to `steps`.

use crate::position::sorted;

const TRIAL_LIMIT: u64 = 1000;

pub fn primes_up_to(bound: usize) -> Vec<u64> {
    let mut composite = vec![false; bound + 1];
    let mut primes = Vec::new();
    for number in 2..=bound {
        if !composite[number] {
            primes.push(number as u64);
            (number.saturating_mul(number)..=bound)
                .step_by(number)
                .for_each(|multiple| composite[multiple] = true);
        }
    }
    primes
}

pub fn gcd(mut a: u64, mut b: u64, steps: &mut u64) -> u64 {
    while b > 0 {
        (a, b) = (b, a % b);
        *steps += 8;
    }
    a
}

fn times(a: u64, b: u64, modulus: u64, steps: &mut u64) -> u64 {
    if (a | b) >> 32 == 0 {
        *steps += 8;
        return a * b % modulus;
    }
    *steps += 40;
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

/// Miller–Rabin. The first two primes make it exact below 1,373,653 (Pomerance, Selfridge and Wagstaff, 1980),
/// and the first twelve for 64 bits (Sorenson and Webster, 2017).
pub fn is_prime(number: u64, steps: &mut u64) -> bool {
    const BASES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    for base in BASES {
        *steps += 6;
        if number < 2 || number.is_multiple_of(base) {
            return number == base;
        }
    }
    let twos = (number - 1).trailing_zeros();
    BASES[..if number < 1_373_653 { 2 } else { 12 }].iter().all(|&base| {
        let (mut power, mut passed) = (1, false);
        // The last `twos` steps towards base^(number − 1) are the squarings that the test looks at.
        for bit in (1..=number.ilog2()).rev() {
            power = times(power, power, number, steps);
            if ((number - 1) >> bit) & 1 == 1 {
                power = times(power, base, number, steps);
            }
            passed |= (bit == twos && power == 1) || (bit <= twos && power == number - 1);
        }
        passed
    })
}

/// Pollard's rho, for a number below 2^63 that is not prime.
fn proper_factor(number: u64, steps: &mut u64) -> u64 {
    let mut offset = 0;
    loop {
        offset += 1;
        // One gcd serves a batch, but a batch may catch every factor at once.
        let batch = if offset < 3 { 32 } else { 1 };
        let (mut slow, mut fast, mut found) = (2, 2, 1);
        while found == 1 {
            let mut product = 1;
            for _ in 0..batch {
                let mut next = |value| (times(value, value, number, steps) + offset) % number;
                (slow, fast) = (next(slow), next(fast));
                fast = next(fast);
                product = times(product, slow.abs_diff(fast), number, steps);
            }
            found = gcd(product, number, steps);
        }
        if found < number {
            return found;
        }
    }
}

/// Ascending, for a number from 1 to 2^63 − 1.
pub fn divisors(mut number: u64, steps: &mut u64) -> Vec<u64> {
    let mut found = Vec::with_capacity(16);
    found.push(1);
    let mut trial = 2;
    while number > 1 {
        while trial < TRIAL_LIMIT && trial * trial <= number && !number.is_multiple_of(trial) {
            trial += 1 + trial % 2;
            *steps += 6;
        }
        let mut prime = if trial < TRIAL_LIMIT && number.is_multiple_of(trial) { trial } else { number };
        while prime >= TRIAL_LIMIT * TRIAL_LIMIT && !is_prime(prime, steps) {
            prime = proper_factor(prime, steps);
        }
        let before = found.len();
        while number.is_multiple_of(prime) {
            number /= prime;
            for place in found.len() - before..found.len() {
                found.push(found[place] * prime);
            }
        }
    }
    *steps += 100 + found.len() as u64 * 8 * u64::from(found.len().ilog2());
    sorted(found)
}
