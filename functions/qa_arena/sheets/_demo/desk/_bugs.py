"""What can be made to go wrong at the desk. Some of it happens in the browser's scripts."""

BUGS = {
    "invisible_toast": "The toast that confirms a leave request is in the page, but transparent.",
    "wrong_balance": 'The dashboard says "110일" of leave are left where "10일" is due.',
    "abnormal_clock_in": 'Clocking in says "비정상 처리" where "정상 처리" is due.',
    "comment_not_posted": "A comment stays in its field and is never posted.",
    "dead_approve": 'The approve button does nothing, on a page that already says "승인 완료".',
    "expense_rolled_back": "A new expense is listed at once, and taken out again after a 500.",
    "late_save_error": "Settings are reported saved; then an error comes, and they are lost.",
    "endless_search": "A search of the notices leaves the spinner turning for ever.",
    "blank_leave_filter": "Filtering the leave requests blanks the whole page.",
    "statistics_bounce": "Opening the statistics leads to the sign-in page.",
    "no_role_check": "Anyone who is signed in can open the list of members.",
    "wrong_sum": "The sum of expenses leaves out the last row.",
    "amounts_sorted_as_text": "Sorting expenses by amount puts 9,000 above 120,000.",
    "no_length_limit": "The reason for leave takes more than its 20 characters.",
    "always_enabled": "The leave form's button is enabled while the form is incomplete.",
}
