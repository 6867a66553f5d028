//! A row for each number that beats all those before it.

use crate::Numbers;

pub fn steps(numbers: &Numbers) -> String {
    let mut table = String::from("position  largest so far\n");
    let mut largest = None;
    for (position, number) in numbers.all().iter().enumerate() {
        if Some(number) > largest {
            largest = Some(number);
            table.extend([format!("{position:>8}  {number:>14}\n")]);
        }
    }
    table
}
