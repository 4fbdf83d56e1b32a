import type { Voice } from "./voice.js";

/** An agent and a supervisor, with no customer on the line. */
export const spokenVoice: Voice = {
  decider: "supervisor",
  questions: [
    "While I've got you, can I ask about {topic}?",
    "Oh, I meant to ask you about {topic}.",
    "I had a blank earlier about {topic}. Can you help me out?",
    "Can I check something? It's about {topic}.",
    "{colleague} and I were arguing at lunch about {topic}. Can you settle it?",
    "I've got a note here that says ask about {topic}.",
    "One thing I'm still shaky on is {topic}.",
  ],
  answers: [
    "Sure, I've got it open here.",
    "Yep. Got a pen?",
    "Hang on, let me read it out so I get it right.",
    "Everybody asks that.",
    "Okay, so, this is how it goes.",
    "Right, I looked at that only this morning.",
  ],
  additions: [
    "And while I'm on this page, there's a bit more.",
    "Oh, and you'll want this as well.",
    "Might as well give you the rest.",
    "Then there's this, which people forget.",
  ],
  reminders: [
    "Nothing to do with this caller, but I'm going over {subject} with everyone today.",
    "While we have a minute, a quick refresher on {subject}.",
    "Your coaching topic this week is {subject}, so bear with me while I read.",
    "I've got {2-9} more people to tell after you, so here's the short version on {subject}.",
    "The queue's quiet, so let's do {subject} for two minutes.",
  ],
  decisions: [
    "Before I forget, management signed off an update on {subject} today, and it starts now.",
    "You missed the huddle, so I'll read you what the managers decided. It's live as of today.",
    "I've just come out of the policy meeting, and this applies from today.",
    "There's news on {subject} from upstairs, effective right away.",
    "I've been asked to tell everyone in person, because it takes effect today.",
  ],
  closings: [
    "That's it, really.",
    "Grab me if you get stuck.",
    "Tell {colleague} too, if you get there before I do.",
    "Okay, lecture over.",
    "You might want to write that down.",
  ],
  proposals: [
    "Did you hear back about my suggestion? This is what I sent in.",
    "I put an idea in the suggestion box, and I wondered what came of it. It went like this.",
    "Any word on the change we asked for? I've got our draft here.",
    "Can I ask about the proposal from our team? I'll read you the wording.",
  ],
  approvals: [
    "Management approved it this morning, word for word. It's in force from today.",
    "Good news, that went through today. You can start using it now.",
    "They said yes, about an hour ago. So that's how we do it from here on.",
  ],
  refusals: [
    "Management turned it down this morning, sorry. Nothing changes.",
    "Bad news, that didn't go through. Keep doing what you've been doing.",
    "They said no, about an hour ago. So please don't use any of it.",
  ],
  elsewhere: [
    "You were asking how it works at {scope}. This is from their guide, not ours.",
    "I covered a shift for {scope} last week, and they have their own terms. Listen to this.",
    "This notice came to me by mistake. It's only for {scope}.",
    "Just so it doesn't throw you if you hear it, here's what they've decided for {scope}.",
  ],
  notHere: [
    "But that's them. Don't use it with our callers.",
    "None of which applies on our line, of course.",
    "Ours hasn't changed because of it, so don't mix them up.",
    "Anyway, that's their business and not ours.",
  ],
  referrals: [
    "Honestly, that one isn't written anywhere. You'd have to ask {client}.",
    "{client} set that, and I don't want to tell you wrong. Go to the source.",
    "There's a definite answer, but only {client} has it.",
    "I've never seen it on paper. {client} will know.",
  ],
};

export const callPhrases = {
  greetings: [
    "Thanks for calling {company}, this is {agent}. How can I help?",
    "{company}, {agent} speaking.",
    "Hello, you're through to {agent} at {company}. What can I do for you?",
    "Hi there, {agent} here at {company}. Thanks for waiting.",
    "{company} customer service, my name's {agent}. Go ahead.",
    "Hi, this is {agent}. What brings you to {company} today?",
  ],
  offers: [
    "Was there anything else?",
    "What else can I do for you?",
    "Anything more while you're on?",
    "Did you have another question?",
  ],
  thanks: [
    "Great, that's all I needed.",
    "Okay, thanks very much.",
    "That was easier than I expected. Thank you.",
    "Right. I'll let you get on.",
    "Perfect, I appreciate it.",
    "Got it. Oh, that's my doorbell, I'd better go.",
    "All right, thanks for your time.",
  ],
  goodbyes: [
    "You're welcome. Have a good day.",
    "Any time. Bye now.",
    "Thanks for calling. Take care.",
    "My pleasure. Goodbye.",
    "No trouble at all. Enjoy the rest of your day.",
  ],
};
