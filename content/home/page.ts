export default { fullWidth: true };
