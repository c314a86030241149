//! The members of the set `primes`.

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

/// Miller–Rabin, which the first twelve primes make exact for 64 bits (Sorenson and Webster, 2017).
pub fn is_prime(number: u64) -> bool {
    let bases = primes_up_to(37);
    if number <= 37 {
        return bases.contains(&number);
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let twos = (number - 1).trailing_zeros();
    bases.iter().all(|&base| {
        let (mut power, mut passed) = (1, false);
        // The last `twos` steps towards base^(number − 1) are the squarings that the test looks at.
        for bit in (1..64).rev() {
            power = times(times(power, power), if ((number - 1) >> bit) & 1 == 1 { base } else { 1 });
            passed |= (bit == twos && power == 1) || (bit <= twos && power == number - 1);
        }
        passed
    })
}
