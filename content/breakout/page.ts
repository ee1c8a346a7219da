export default { chapter: 10 };
