//! The judge's word lists.

use super::{Goal, Ladders, Puzzle, LEETCODE_ANSWER_WORDS};
use crate::families::Tests;
use crate::generate::words::{self, cube, respell, Maze, Spot, ALPHABET};
use crate::generate::Rng;
use crate::output::text::commas;

pub fn small(rules: &Ladders, rng: &mut Rng) -> Vec<Tests<Puzzle>> {
    let mut tiny = Vec::new();
    // Letters can be renamed, so one begin word stands for all.
    for all in [cube("abz", 1), cube("ab", 2), cube("ab", 3), cube("amz", 2)] {
        for (listed, end) in
            (1..1_u32 << all.len()).flat_map(|listed| all[1..].iter().map(move |end| (listed, end)))
        {
            let words =
                (0..all.len()).filter(|i| listed >> i & 1 == 1).map(|i| all[i].clone()).collect();
            tiny.push(Puzzle { begin: all[0].clone(), end: end.clone(), words });
        }
    }

    let mut steps = Vec::new();
    for length in 1..=rules.max_letters {
        for (position, letter) in
            (0..length).flat_map(|position| ALPHABET.bytes().map(move |letter| (position, letter)))
        {
            // Long enough that a search from either end must spell the letter for itself.
            let puzzle = words::chain(length.max(3), 4, rng);
            let shift = letter - b'a' + 26 - (puzzle.words[0].as_bytes()[position] - b'a');
            let shifted = |word: &String| {
                respell(word, position, b'a' + (word.as_bytes()[position] - b'a' + shift) % 26)
            };
            steps.push(Puzzle {
                begin: shifted(&puzzle.begin),
                end: shifted(&puzzle.end),
                words: puzzle.words.iter().map(shifted).collect(),
            });
        }
    }

    let counts = (3..=32).flat_map(|count| [count; 150]).chain(33..300);
    let mut random: Vec<_> =
        counts.map(|count| words::random(rng.between(1, rules.max_letters), count, rng)).collect();
    random.retain(|puzzle| rules.answer_words(puzzle) <= LEETCODE_ANSWER_WORDS);

    // Of growing length, so that a bound on the length fails on a ladder that can be shrunk
    // quickly.
    let long = [10, 20, 40, 70, 130, 260].map(|steps| words::chain(rules.max_letters, steps, rng));
    vec![
        Tests::new("tiny lists", "one of all the lists over two or three letters", tiny),
        Tests::new(
            "every letter",
            "a short ladder with a chosen letter at a chosen position",
            steps,
        ),
        Tests::new(
            "colliding keys",
            "a list with a word that 32-bit keys confuse with another",
            colliding(rules),
        ),
        Tests::new("random lists", "a random list", random),
        Tests::new("long ladders", "a single ladder, in a shuffled list", long.to_vec()),
    ]
}

/// Two ends that lack the word between them, and a decoy that has its key when words are read as
/// numbers in a popular base, from either side, and kept to 32 bits.
fn colliding(rules: &Ladders) -> Vec<Puzzle> {
    let length = rules.max_letters;
    let mut puzzles = Vec::new();
    for base in [26_u128, 27, 29, 31, 32, 33, 37, 131] {
        let spell = |key: u128| {
            let digits = (0..length as u32).map(|i| (key / base.pow(i) % base) as usize);
            digits.map(|digit| ALPHABET.get(digit..=digit)).collect::<Option<String>>()
        };
        let twins = (1..)
            .map(|multiple| 1 + (multiple << 32))
            .take_while(|&key| key < base.pow(length as u32));
        let words = [spell(0), spell(1 + base), twins.take(100_000).find_map(spell)];
        if let [Some(begin), Some(end), Some(decoy)] = words {
            for order in [str::to_owned, |word: &str| word.chars().rev().collect()] {
                puzzles.push(Puzzle {
                    begin: order(&begin),
                    end: order(&end),
                    words: vec![order(&decoy), order(&end)],
                });
            }
        }
    }
    puzzles
}

pub fn large(rules: &Ladders, rng: &mut Rng) -> Vec<Tests<Puzzle>> {
    let (most, longest) = (rules.max_words, rules.max_letters);
    // Few enough letters that the words are linked.
    let letters = &ALPHABET[..26.min(most / 35)];
    let mut tests = vec![
        one(
            "longest ladder",
            &format!("a single ladder through all {} words", commas(most)),
            words::chain(longest, most, rng),
        ),
        one(
            "short words",
            "a random part of all three-letter words",
            sample(letters, 3, most, rng),
        ),
    ];
    tests.extend(match rules.goal {
        Goal::Length => crowds(rng),
        // Traps first: queueing whole paths fails on those by far, and on big answers narrowly.
        Goal::AllLadders => traps(rng).into_iter().chain(many_ladders(rules, rng)).collect(),
    });
    tests
}

fn one(name: &str, shape: &str, puzzle: Puzzle) -> Tests<Puzzle> {
    Tests::new(name, shape, vec![puzzle])
}

/// `count` random words over `letters`, between two ends that have no letter in common.
fn sample(letters: &str, length: usize, count: usize, rng: &mut Rng) -> Puzzle {
    let mut words = cube(letters, length);
    let (begin, end) = (words[0].clone(), words.pop().unwrap_or_default());
    rng.shuffle(&mut words);
    words.truncate(count - 1);
    words.push(end.clone());
    Puzzle::shuffled(&begin, &end, words, rng)
}

/// Lists of up to 5,000 words, where a search that repeats itself has the most to repeat.
fn crowds(rng: &mut Rng) -> Vec<Tests<Puzzle>> {
    let halves = [cube("abcdefg", 4), cube("tuvwxyz", 4)].concat();
    let padded = |word: &String| format!("wxyz{word}");
    let mut long_halves: Vec<_> = cube("abc", 7).iter().map(|word| format!("aaa{word}")).collect();
    long_halves.extend(cube("xyz", 7).iter().map(|word| format!("{word}zzz")));
    vec![
        one(
            "few neighbours",
            "a random part of all four-letter words over 15 letters",
            sample(&ALPHABET[..15], 4, 5000, rng),
        ),
        one(
            "many neighbours",
            "all 4,096 six-letter words over a to d",
            sample("abcd", 6, 4096, rng),
        ),
        one("long shared prefix", "4,096 ten-letter words that differ only in their last six", {
            Puzzle::shuffled(
                "wxyzaaaaaa",
                "wxyzdddddd",
                cube("abcd", 6).iter().map(padded).collect(),
                rng,
            )
        }),
        one(
            "end not listed",
            "4,096 linked words, without the end word",
            Puzzle::shuffled("aaaaaa", "ddddde", cube("abcd", 6), rng),
        ),
        one(
            "no ladder",
            "two crowds of 2,401 words, with one end in each",
            Puzzle::shuffled("aaaa", "zzzz", halves, rng),
        ),
        one(
            "no ladder, long words",
            "two crowds of 2,187 ten-letter words, with one end in each",
            Puzzle::shuffled("aaaaaaaaaa", "zzzzzzzzzz", long_halves, rng),
        ),
        one(
            "most ladders",
            "a chain of 1,666 diamonds, each of which doubles the shortest ladders",
            words::diamond_chain(10, 1666, rng),
        ),
    ]
}

/// Answers near the limit of 100,000 words.
fn many_ladders(rules: &Ladders, rng: &mut Rng) -> Vec<Tests<Puzzle>> {
    // Three cubes that share corners hold too many ladders, so take what fits.
    let mut spare = [cube("ab", 5), cube("bc", 5), cube("cd", 5)].concat();
    rng.shuffle(&mut spare);
    let mut crowded = Puzzle {
        begin: "aaaaa".to_owned(),
        end: "ddddd".to_owned(),
        words: vec!["ddddd".to_owned()],
    };
    for word in spare {
        if !crowded.words.contains(&word) {
            crowded.words.push(word);
            if rules.answer_words(&crowded) > LEETCODE_ANSWER_WORDS {
                crowded.words.pop();
            }
        }
    }

    let mut maze = Maze::new(5, rng);
    let tip = maze.diamonds(&maze.root.clone(), 8);
    let end = maze.corridor(&tip, 373);
    let long = maze.finish(&end);
    vec![
        one("most ladders", "thousands of short ladders that cross one another", crowded),
        one("biggest answer", "256 ladders of 390 words, which part at eight diamonds", long),
    ]
}

/// One ladder or none, beside 2⁴⁰ shortest paths that are on no ladder.
fn traps(rng: &mut Rng) -> Vec<Tests<Puzzle>> {
    const DIAMONDS: &str = "chains of 40 diamonds, each doubling the paths,";
    let mut tests = Vec::new();
    let spots = [
        ("the begin", &[Spot::Begin][..]),
        ("the end", &[Spot::End]),
        ("the middle", &[Spot::Middle]),
        ("both ends", &[Spot::Begin, Spot::End]),
    ];
    for (place, diamonds) in spots {
        for (suffix, fan) in
            [("", None), (", wide begin", Some(Spot::Begin)), (", wide end", Some(Spot::End))]
        {
            let shape =
                format!("one plain ladder, and {DIAMONDS} that hang off {place} and lead nowhere");
            tests.push(one(
                &format!("dead ends at {place}{suffix}"),
                &shape,
                words::trap(diamonds, fan, rng),
            ));
        }
    }

    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let end = maze.corridor(&begin, 150);
    let tips = [&begin, &end].map(|word| maze.diamonds(word, 40));
    maze.bridge(&tips[0], &tips[1]);
    tests.push(one(
        "longer ladders",
        &format!("one plain ladder, and {DIAMONDS} that link the ends too, but by more steps"),
        maze.finish(&end),
    ));

    let mut maze = Maze::new(5, rng);
    let begin = maze.root.clone();
    let gap = maze.corridor(&begin, 1);
    let end = maze.corridor(&gap, 1);
    maze.diamonds(&begin, 40);
    maze.diamonds(&end, 40);
    let mut severed = maze.finish(&end);
    severed.words.retain(|word| *word != gap);
    tests.push(one(
        "no ladder",
        &format!("{DIAMONDS} that hang off two ends with nothing between them"),
        severed,
    ));
    tests
}
