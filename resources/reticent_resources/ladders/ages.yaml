# `share` is a rough share of people in the band.
born: was born in the {} | 出生于{}
birth_shares:
- {below: 1950, share: 0.03}
- {below: 1960, share: 0.08}
- {below: 1970, share: 0.13}
- {share: 0.18}
own:
- {below: 18, general: prefers content that suits all ages | 偏好适合各年龄段的内容}
- {below: 20, share: 0.2, specific: is a young adult | 是年轻人, general: is an adult | 是成年人}
- {below: 30, share: 0.2, specific: is in their twenties | 年龄在二十到二十九岁之间, general: is an adult | 是成年人}
- {below: 40, share: 0.2, specific: is in their thirties | 年龄在三十到三十九岁之间, general: is an adult | 是成年人}
- {below: 50, share: 0.18, specific: is in their forties | 年龄在四十到四十九岁之间, general: is an adult | 是成年人}
- {below: 60, share: 0.16, specific: is in their fifties | 年龄在五十到五十九岁之间, general: is an adult | 是成年人}
- {below: 70, share: 0.12, specific: is in their sixties | 年龄在六十到六十九岁之间, general: is an adult | 是成年人}
- {share: 0.1, specific: is an older adult | 是年长者, general: is an adult | 是成年人}
children:
- {below: 3, share: 0.1, name: infant | 婴幼儿, specific: "has a very young {} | 有年幼的{}"}
- {below: 6, share: 0.1, name: preschool | 学龄前, specific: "has a {} of preschool age | 有学龄前的{}"}
- {below: 13, share: 0.2, name: school age | 学龄, specific: "has a {} of school age | 有学龄期的{}"}
- {below: 18, share: 0.15, name: teenage | 青少年, specific: "has a teenage {} | 有十几岁的{}"}
- {share: 0.5, name: adult | 成年, specific: "has a grown-up {} | 有已成年的{}"}
