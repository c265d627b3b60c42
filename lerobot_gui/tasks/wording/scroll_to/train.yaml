reveal: ["scroll [to|until you see] {entry}"]
reveal_pointed: ["drag the thumb at {point} until {entry} shows"]
